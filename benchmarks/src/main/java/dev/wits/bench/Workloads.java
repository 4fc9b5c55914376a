package dev.wits.bench;

import dev.wits.bench.crowd.AlarmWorkload;
import dev.wits.bench.crowd.CrowdWorkload;
import dev.wits.bench.crowd.SensingWorkload;
import dev.wits.bench.growth.GrowthWorkload;
import dev.wits.bench.harness.Workload;
import dev.wits.bench.plan.PlanWorkload;
import dev.wits.bench.plan.Scenario;
import dev.wits.bench.tree.TreeMemoryWorkload;
import dev.wits.bench.tree.TreeWorkload;
import dev.wits.bench.workbench.WorkbenchWorkload;
import java.util.ArrayList;
import java.util.List;

/** The table of workloads. */
final class Workloads {
    private Workloads() {}

    /** Returns every workload, in the order of a full run. */
    static List<Workload> all() {
        List<Workload> all = new ArrayList<>();
        all.add(new PlanWorkload(Scenario.SOLDIER, 1.5, 5));
        all.add(new PlanWorkload(Scenario.SHOOTER, 5, 30));
        all.add(new PlanWorkload(Scenario.SURVIVAL, 25, 300));
        all.add(new PlanWorkload(Scenario.MOVING, 4, 20));
        all.add(new PlanWorkload(Scenario.CRAFTING, 1, 30));
        all.add(new PlanWorkload(Scenario.VILLAGE, 2, 20));
        all.add(new PlanWorkload(Scenario.BLOCKED, 1000, 20_000));
        all.add(new PlanWorkload(Scenario.FORAGE, 1, 2));
        all.add(new PlanWorkload(Scenario.QUEST, 1, 2));
        all.add(new PlanWorkload(Scenario.CHORES, 1, 2));
        all.add(new PlanWorkload(Scenario.MINER, 1, 2));
        all.add(new TreeWorkload("tree-waiting", 10_000, 1, false, 20, 100));
        all.add(new TreeWorkload("tree-moving", 10_000, 1, true, 5, 20));
        all.add(new TreeWorkload("tree-storm", 10_000, 25, false, 2, 8));
        all.add(new TreeWorkload("tree-horde", 100_000, 1, false, 15, 45));
        all.add(new TreeMemoryWorkload(2, 5));
        all.add(CrowdWorkload.steady(4, 25));
        all.add(CrowdWorkload.horde(4, 25));
        all.add(new SensingWorkload(0.25, 0.6));
        all.add(new AlarmWorkload(0.66, 0.9));
        all.add(new WorkbenchWorkload(0.9, 0.97));
        all.addAll(GrowthWorkload.all());
        return all;
    }
}
