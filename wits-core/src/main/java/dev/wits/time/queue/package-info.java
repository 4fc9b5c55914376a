/** The machinery behind the clock and the timers. Not exported. Read {@link dev.wits.time.queue.Dormitory} first. */
@NullMarked
package dev.wits.time.queue;

import org.jspecify.annotations.NullMarked;
