/** The bytes of a save, whatever they mean. Read {@code SaveFormat} first. */
@NullMarked
package dev.wits.internal.save;

import org.jspecify.annotations.NullMarked;
