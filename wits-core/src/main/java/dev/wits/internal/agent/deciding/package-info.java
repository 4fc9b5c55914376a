/** How an agent chooses a goal and gets a plan for it. Read {@code Decider} first. */
@NullMarked
package dev.wits.internal.agent.deciding;

import org.jspecify.annotations.NullMarked;
