package dev.wits.internal.tree;

import org.jspecify.annotations.Nullable;

/** What a look at a guard, a watcher or a utility's scores calls for. */
enum Reaction {
    NOTHING,
    FAIL,
    RESTART,
    TAKE_OVER;

    /**
     * Takes the looks that an instance is owed, in tree order, and carries out the first abort that one calls for.
     *
     * @param ended an uninterruptible step that has just ended, to take only the looks that it put off; or null
     * @return the transition that follows the abort, or {@link Step#NONE}
     */
    static int next(Machine machine, @Nullable Step ended) {
        InstanceTable table = machine.trees.table;
        boolean mayPutOff = machine.program.uninterruptibles.length > 0;
        table.reevaluating = true;
        for (Step observer : machine.program.observers) {
            if (!machine.has(observer, Machine.GUARDING | Machine.WATCHING) || machine.isHalted()) continue;
            if (mayPutOff
                    && (isPutOff(machine, observer)
                            || (ended != null
                                    && !observer.scopeOfAborts(machine).contains(ended)))) continue;
            Reaction reaction = observer.reevaluate(machine);
            if (reaction == NOTHING) continue;
            table.reevaluating = false;
            return observer.act(machine, reaction);
        }
        table.reevaluating = false;
        return Step.NONE;
    }

    /** Returns whether a look must wait, as its abort would fall on an uninterruptible step. */
    static boolean isPutOff(Machine machine, Step observer) {
        for (Step step : machine.program.uninterruptibles) {
            boolean runs = machine.has(step, Machine.ACTIVE) && !machine.has(step, Machine.PENDING);
            if (runs && observer.scopeOfAborts(machine).contains(step)) return true;
        }
        return false;
    }
}
