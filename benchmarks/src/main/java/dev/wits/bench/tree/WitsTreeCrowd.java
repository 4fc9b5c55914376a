package dev.wits.bench.tree;

import dev.wits.Wits;
import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Ending;
import dev.wits.behaviour.Run;
import dev.wits.behaviour.Status;
import dev.wits.bench.harness.ScalableJob;
import dev.wits.blackboard.Blackboard;
import dev.wits.blackboard.FlagKey;
import dev.wits.blackboard.Key;
import dev.wits.tree.Abort;
import dev.wits.tree.Node;
import dev.wits.tree.Nodes;
import dev.wits.tree.Tree;
import java.util.ArrayList;
import java.util.List;

/** The guards in Wits, through its public API and with its defaults. */
public final class WitsTreeCrowd extends TreeCrowd {
    private final FlagKey[] keys = {Key.flag("hurt"), Key.flag("enemy"), Key.flag("noise"), Key.flag("tired")};
    private final Wits wits = Wits.create();
    private final Tree<Guard> tree;
    private final Blackboard[] boards;

    WitsTreeCrowd(int size, int percentFlipped, boolean moving) {
        super(size, percentFlipped);
        boards = new Blackboard[size];
        List<Node<Guard>> branches = new ArrayList<>();
        int id = 0;
        for (List<Integer> lengths : Guard.BRANCHES) {
            List<Node<Guard>> actions = new ArrayList<>();
            for (int ticks : lengths) {
                // Half a tick short, so that rounding cannot put the end off by a tick.
                actions.add(Nodes.action("Act" + id, new TimedAction(id, (ticks - 0.5) * Guard.TICK_SECONDS, moving)));
                id++;
            }
            Node<Guard> branch = Nodes.sequence(actions);
            branches.add(
                    branches.size() < keys.length ? branch.when(keys[branches.size()].isTrue(), Abort.BOTH) : branch);
        }
        tree = Tree.of("guard", Nodes.<Guard>selector(branches));
    }

    /** Returns the guards of {@code tree-waiting} at a multiple of their number. */
    public static ScalableJob sized(int times) {
        WitsTreeCrowd crowd = new WitsTreeCrowd(10_000 * times, 1, false);
        crowd.start();
        return new ScalableJob() {
            @Override
            public void round() {
                crowd.tick();
            }

            /** Each guard that is at work has one timer. */
            @Override
            public long done() {
                return crowd.wits.timers().count() * crowd.wits.clock().ticks();
            }
        };
    }

    @Override
    void startTree(int guard) {
        boards[guard] = wits.start(tree, guards[guard]).board();
    }

    @Override
    void flip(int guard, int condition) {
        boards[guard].set(keys[condition], !boards[guard].get(keys[condition]));
    }

    @Override
    void runTrees() {
        wits.tick(Guard.TICK_SECONDS);
    }

    private record TimedAction(int id, double seconds, boolean moving) implements Behaviour<Guard> {
        @Override
        public Status start(Run<Guard> run) {
            run.actor().started(id);
            run.succeedAfter(seconds);
            return moving ? Status.RUNNING : Status.WAITING;
        }

        @Override
        public Status perform(Run<Guard> run, double deltaSeconds) {
            run.actor().move(deltaSeconds);
            return Status.RUNNING;
        }

        @Override
        public void stop(Run<Guard> run, Ending ending) {
            run.actor().stopped(ending == Ending.ABORTED);
        }
    }
}
