/** What a game writes against to load trees. Start with {@link dev.wits.files.tree.Bindings}. */
@NullMarked
package dev.wits.files.tree;

import org.jspecify.annotations.NullMarked;
