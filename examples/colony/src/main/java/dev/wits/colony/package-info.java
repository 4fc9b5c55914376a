/** A headless colony of thirty, with jobs, needs, orders and raids. Read {@link dev.wits.colony.ColonistBrain} first. */
@NullMarked
package dev.wits.colony;

import org.jspecify.annotations.NullMarked;
