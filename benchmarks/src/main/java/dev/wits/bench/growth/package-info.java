/** How time and memory grow with the size of a job. Read {@link dev.wits.bench.growth.GrowthWorkload} first. */
@NullMarked
package dev.wits.bench.growth;

import org.jspecify.annotations.NullMarked;
