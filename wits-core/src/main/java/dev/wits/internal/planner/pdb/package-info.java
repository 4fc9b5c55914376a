/**
 * Pattern databases: exact distances in small projections of a task, which add up to an admissible estimate. Not exported. Read
 * {@link dev.wits.internal.planner.pdb.PdbHeuristic} first.
 */
@NullMarked
package dev.wits.internal.planner.pdb;

import org.jspecify.annotations.NullMarked;
