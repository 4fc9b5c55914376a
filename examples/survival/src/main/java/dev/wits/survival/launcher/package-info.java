/** The command line, which starts a game with a window or without. Read {@link dev.wits.survival.launcher.Demo} first. */
@NullMarked
package dev.wits.survival.launcher;

import org.jspecify.annotations.NullMarked;
