/** Saving and restoring a runtime or one character. Read {@link dev.wits.save.Saves} first. */
@NullMarked
package dev.wits.save;

import org.jspecify.annotations.NullMarked;
