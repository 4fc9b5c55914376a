/** What a brain's builder hands to the runtime. It names no type of {@code dev.wits.agent}, which depends on it. */
@NullMarked
package dev.wits.internal.definition;

import org.jspecify.annotations.NullMarked;
