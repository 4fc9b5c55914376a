/** Claims on the game's objects, which agents and trees share. */
@NullMarked
package dev.wits.internal.claims;

import org.jspecify.annotations.NullMarked;
