/** The tree workloads: a crowd of guards, in Wits and in gdx-ai. Read {@link dev.wits.bench.tree.TreeCrowd} first. */
@NullMarked
package dev.wits.bench.tree;

import org.jspecify.annotations.NullMarked;
