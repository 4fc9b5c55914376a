/**
 * A domain compiled for one goal: only what can matter, packed into words. Not exported. Read {@link
 * dev.wits.internal.planner.task.Task} first.
 */
@NullMarked
package dev.wits.internal.planner.task;

import org.jspecify.annotations.NullMarked;
