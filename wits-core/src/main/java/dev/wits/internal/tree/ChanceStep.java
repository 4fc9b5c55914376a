package dev.wits.internal.tree;

import dev.wits.tree.Decoration;

/**
 * A condition that passes by chance. It draws on entry and for a take-over, and counts as passing in any other test, so that a node has
 * one draw for each try. Its number is the inverted tick in which a take-over's draw passed, until the entry has used that.
 */
final class ChanceStep extends ConditionStep {
    private final double probability;

    ChanceStep(Compiler compiler, Decoration<?> decoration, Decoration.Chance rule) {
        super(compiler, 0, 1, decoration);
        probability = rule.probability();
    }

    @Override
    boolean test(Machine machine) {
        return true;
    }

    @Override
    boolean isCode() {
        return false;
    }

    @Override
    boolean admits(Machine machine) {
        boolean isDrawn = machine.slots[numberSlot] == ~machine.tick();
        machine.slots[numberSlot] = 0;
        return isDrawn || draw(machine);
    }

    boolean draw(Machine machine) {
        return machine.random() < probability;
    }

    void keepDraw(Machine machine) {
        machine.slots[numberSlot] = ~machine.tick();
    }
}
