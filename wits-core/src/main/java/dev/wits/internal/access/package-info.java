/**
 * Lets the library call operations of its exported classes that a game cannot call. Read {@link
 * dev.wits.internal.access.Internals} first.
 *
 * <p>An exported class extends a base class from here and implements its protected methods. The static methods of this
 * package may call those, as they share a package with the declaration; a game may not. The base classes name the exported
 * types only as type parameters, so this package depends on no other.
 */
@NullMarked
package dev.wits.internal.access;

import org.jspecify.annotations.NullMarked;
