/** Workloads of many agents. Read {@link dev.wits.bench.crowd.AgentCrowd} first. */
@NullMarked
package dev.wits.bench.crowd;

import org.jspecify.annotations.NullMarked;
