package dev.wits.blackboard;

import java.util.List;

/** An immutable change to a key, such as {@code ammo.subtract(1)}. Keys make them. */
public final class Write {
    enum Operation {
        ASSIGN,
        ADD,
        SUBTRACT
    }

    private final Key<?> key;
    private final Operation operation;
    private final Operand operand;

    Write(Key<?> key, Operation operation, Operand operand) {
        this.key = key;
        this.operation = operation;
        this.operand = operand;
    }

    /**
     * Makes the change. Allocates nothing.
     *
     * @throws IllegalArgumentException if a sum is too great to be finite
     */
    public void applyTo(Blackboard board) {
        if (key instanceof ObjectKey) {
            board.storeObject(key, operand.objectOn(board));
        } else if (operation != Operation.ASSIGN && key instanceof NumberKey number) {
            double amount = operand.numberOn(board);
            if (Double.isNaN(amount)) amount = 0;
            board.set(number, board.get(number) + (operation == Operation.ADD ? amount : -amount));
        } else {
            board.storeNumber(key, operand.numberOn(board));
        }
    }

    /** Returns the key that it writes. */
    public Key<?> key() {
        return key;
    }

    /** Returns the key that it writes, then any that it reads. */
    public List<Key<?>> keys() {
        return operand.keysWith(key);
    }

    /** Returns the write as a file has it. */
    @Override
    public String toString() {
        if (operand.equals(Operand.UNSET)) return "unset " + key;
        String symbol =
                switch (operation) {
                    case ASSIGN -> " = ";
                    case ADD -> " += ";
                    case SUBTRACT -> " -= ";
                };
        return key + symbol + operand.text(key.kind());
    }
}
