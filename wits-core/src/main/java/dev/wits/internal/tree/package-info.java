/** The machinery that runs trees. Not exported. Read {@link dev.wits.internal.tree.TreeRuntime} first. */
@NullMarked
package dev.wits.internal.tree;

import org.jspecify.annotations.NullMarked;
