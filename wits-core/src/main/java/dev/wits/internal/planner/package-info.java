/**
 * The work that is done once for a goal, in short steps that threads share. Not exported. Read {@link
 * dev.wits.internal.planner.GoalPreparation} first.
 */
@NullMarked
package dev.wits.internal.planner;

import org.jspecify.annotations.NullMarked;
