/** How an agent comes to know its facts, and which actions are available. Read {@code Beliefs} first. */
@NullMarked
package dev.wits.internal.agent.sensing;

import org.jspecify.annotations.NullMarked;
