package dev.wits.blackboard;

import dev.wits.internal.access.BoardInternals;
import java.util.List;
import java.util.Objects;

/** An immutable test of a key, such as {@code health.below(30)}. Keys make them. */
public final class Clause {
    enum Test {
        IS_SET("%s is set"),
        IS_NOT_SET("%s is not set"),
        IS_TRUE("%s"),
        IS_NOT_TRUE("not %s"),
        EQUAL("%s == %s"),
        NOT_EQUAL("%s != %s"),
        BELOW("%s < %s"),
        AT_MOST("%s <= %s"),
        ABOVE("%s > %s"),
        AT_LEAST("%s >= %s");

        private final String form;

        Test(String form) {
            this.form = form;
        }
    }

    private final Key<?> key;
    private final Test test;
    private final Operand operand;

    Clause(Key<?> key, Test test, Operand operand) {
        this.key = key;
        this.test = test;
        this.operand = operand;
    }

    /** Returns whether it holds on a board. Allocates nothing. */
    public boolean holdsOn(Blackboard board) {
        return switch (test) {
            case IS_TRUE -> board.get((FlagKey) key);
            case IS_NOT_TRUE -> !board.get((FlagKey) key);
            case EQUAL, IS_NOT_SET -> sidesAreEqual(board);
            case NOT_EQUAL, IS_SET -> !sidesAreEqual(board);
            case BELOW -> board.storedNumber(key) < operand.numberOn(board);
            case AT_MOST -> board.storedNumber(key) <= operand.numberOn(board);
            case ABOVE -> board.storedNumber(key) > operand.numberOn(board);
            case AT_LEAST -> board.storedNumber(key) >= operand.numberOn(board);
        };
    }

    private boolean sidesAreEqual(Blackboard board) {
        return key instanceof ObjectKey
                ? Objects.equals(board.storedObject(key), operand.objectOn(board))
                : BoardInternals.same(board.storedNumber(key), operand.numberOn(board));
    }

    /** Returns the keys that it reads. */
    public List<Key<?>> keys() {
        return operand.keysWith(key);
    }

    /** Returns the clause as a file writes it. */
    @Override
    public String toString() {
        return test.form.formatted(key, operand.equals(Operand.UNSET) ? "" : operand.text(key.kind()));
    }
}
