/** The agents of a runtime, put together from the parts in the packages below. Read {@code AgentRuntime} first. */
@NullMarked
package dev.wits.internal.agent;

import org.jspecify.annotations.NullMarked;
