/** What all parts of an agent need: who it is, its claims and back-offs, and how the game is asked. Read {@code AgentCore} first. */
@NullMarked
package dev.wits.internal.agent.core;

import org.jspecify.annotations.NullMarked;
