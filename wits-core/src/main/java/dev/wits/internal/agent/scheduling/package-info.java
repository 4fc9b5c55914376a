/** Shares work and memory fairly among jobs, on workers or the game thread. It knows no agents. Read {@code Backlog} first. */
@NullMarked
package dev.wits.internal.agent.scheduling;

import org.jspecify.annotations.NullMarked;
