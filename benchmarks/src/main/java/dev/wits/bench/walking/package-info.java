/** A crowd that senses, prices, claims and walks, as a game's does. Read {@link dev.wits.bench.walking.Countryside} first. */
@NullMarked
package dev.wits.bench.walking;

import org.jspecify.annotations.NullMarked;
