package dev.wits.blackboard;

import dev.wits.internal.access.KeysBase;
import dev.wits.names.Names;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An immutable set of keys, laid out once for any number of boards. */
@SuppressWarnings("InvalidBlockTag") // Javadoc allows @hidden on a method; Error Prone does not know that.
public final class Keys extends KeysBase<Blackboard, Blackboard.Listener, Clause> {
    /** No keys. */
    public static final Keys NONE = of(List.of());

    static final int ABSENT = Integer.MIN_VALUE;

    /** This many flags fit into one int of the board, at two bits each. The slot of one is its shift, inverted. */
    private static final int PACKED_FLAGS = Integer.SIZE / 2;

    private final List<Key<?>> list;

    /** An open-addressed table. A key's slot counts within the numbers, or within the objects. */
    private final @Nullable Key<?>[] table;

    private final int[] slots;
    private final int objects;
    private final int numbers;

    private Keys(List<Key<?>> list) {
        this.list = list;
        table = new Key<?>[Integer.highestOneBit(list.size() + 1) * 8];
        slots = new int[table.length];
        int numberSlots = 0;
        int objectSlots = 0;
        int packed = 0;
        for (Key<?> key : list) {
            int line = key.hashCode() & (table.length - 1);
            while (table[line] != null) line = (line + 1) & (table.length - 1);
            table[line] = key;
            if (key instanceof FlagKey && packed < PACKED_FLAGS) slots[line] = ~(2 * packed++);
            else slots[line] = key instanceof ObjectKey ? objectSlots++ : numberSlots++;
        }
        objects = objectSlots;
        numbers = numberSlots;
    }

    /** Returns the set of these keys, as {@link #of(Collection)} does. */
    public static Keys of(Key<?>... keys) {
        return of(List.of(keys));
    }

    /**
     * Returns the set of these keys, in their order, without repeats.
     *
     * @throws IllegalArgumentException if one name comes with two kinds
     */
    public static Keys of(Collection<? extends Key<?>> keys) {
        Map<String, Key<?>> byName = new LinkedHashMap<>();
        for (Key<?> key : keys) {
            Key<?> earlier = byName.putIfAbsent(key.name(), key);
            if (earlier != null && earlier.kind() != key.kind()) throw clash(earlier, key);
        }
        return new Keys(List.copyOf(byName.values()));
    }

    /** Returns the keys, in the order they were given. */
    public List<Key<?>> list() {
        return list;
    }

    /** Returns whether a key of this name and kind is among them. */
    public boolean contains(Key<?> key) {
        return slotOf(key) != ABSENT;
    }

    /** Returns the key of this name. */
    public Optional<Key<?>> find(String name) {
        String wanted = Names.normalise(name);
        return list.stream().filter(key -> key.name().equals(wanted)).findFirst();
    }

    /** @hidden */
    @Override
    protected Blackboard newBoard(@Nullable Blackboard parent, Blackboard.@Nullable Listener owner) {
        return new Blackboard(this, parent, owner);
    }

    /** @hidden */
    @Override
    protected int packedMask(Clause clause) {
        return clause.isOnTruth() ? Blackboard.truthBit(slotOf(clause.keys().get(0))) : 0;
    }

    /** @hidden */
    @Override
    protected int packedValue(Clause clause) {
        return clause.wantsTrue() ? packedMask(clause) : 0;
    }

    int slotOf(Key<?> key) {
        int mask = table.length - 1;
        for (int line = key.hashCode() & mask; ; line = (line + 1) & mask) {
            Key<?> found = table[line];
            if (found == null) return ABSENT;
            if (found.equals(key)) return slots[line];
        }
    }

    int objectCount() {
        return objects;
    }

    int numberCount() {
        return numbers;
    }

    static IllegalArgumentException clash(Key<?> declared, Key<?> used) {
        return new IllegalArgumentException(
                "key '" + used + "' is declared with kind " + declared.kind() + ", but used with kind " + used.kind());
    }

    @Override
    public String toString() {
        return list.toString();
    }
}
