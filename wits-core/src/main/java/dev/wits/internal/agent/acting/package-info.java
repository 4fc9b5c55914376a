/** How an agent carries a plan out: targets, moving, behaviours and claims. Read {@code PlanExecutor} first. */
@NullMarked
package dev.wits.internal.agent.acting;

import org.jspecify.annotations.NullMarked;
