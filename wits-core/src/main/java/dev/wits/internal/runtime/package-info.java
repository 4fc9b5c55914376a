/** What trees and agents share: timers, posted work, listeners, the log and the lifecycle of a behaviour. Read {@code Host} first. */
@NullMarked
package dev.wits.internal.runtime;

import org.jspecify.annotations.NullMarked;
