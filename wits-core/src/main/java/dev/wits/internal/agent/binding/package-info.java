/** A brain's code tied to the running edition of its domain, in one runtime. Read {@code BoundBrain} first. */
@NullMarked
package dev.wits.internal.agent.binding;

import org.jspecify.annotations.NullMarked;
