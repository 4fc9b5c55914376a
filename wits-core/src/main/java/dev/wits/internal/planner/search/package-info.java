/**
 * The searches and their scratch memory. Not exported. Read {@link dev.wits.internal.planner.search.SatisficingSearch} for how plans
 * are found, and {@link dev.wits.internal.planner.search.OptimalSearch} for how they are proved.
 */
@NullMarked
package dev.wits.internal.planner.search;

import org.jspecify.annotations.NullMarked;
