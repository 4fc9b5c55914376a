package dev.wits.blackboard;

import dev.wits.internal.access.BlackboardBase;
import dev.wits.internal.access.BoardInternals;
import dev.wits.internal.access.KeyExpiry;
import dev.wits.names.Names;
import dev.wits.time.Timers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Typed values by key, with listeners. For the game thread only; it needs no runtime.
 *
 * <p>A board declares its keys, which start unset. A key that it does not declare is read, written and listened to on
 * the nearest board above that does; if there is none, that is an {@link IllegalArgumentException}. Writing an equal
 * value is no change. Typed reads and writes allocate nothing.
 */
@SuppressWarnings("InvalidBlockTag") // Javadoc allows @hidden on a method; Error Prone does not know that.
public final class Blackboard extends BlackboardBase<Key<?>, Keys, Blackboard.Listener> {
    /** Hears each change as it is written. What it throws reaches the writer, after all other listeners have heard. */
    @FunctionalInterface
    public interface Listener {
        /** Called after the key was set to another value, unset or touched. */
        void changed(Key<?> key);
    }

    /** What most boards never need, kept apart so that they stay small. */
    private static final class Extras {
        final ListenerList ofBoard = new ListenerList();
        final Map<Key<?>, ListenerList> ofKey = new HashMap<>();
        final Map<Key<?>, int[]> touches = new HashMap<>();
        final Map<Key<?>, Expiry> expiries = new HashMap<>();
    }

    private static final Object[] NO_OBJECTS = {};
    private static final double[] NO_NUMBERS = {};

    /**
     * The names of the flags, by home, that a write need only compare and store: all that are at home, or none once the board has
     * had an expiry, which a write must cancel.
     */
    private @Nullable String[] plainFlags;

    // These two come next, so that all that the write of a flag reads is mostly in one cache line.
    private @Nullable Listener owner;
    private @Nullable Extras extras;

    private final @Nullable Blackboard parent;
    private Keys keys;

    /** The first flags, so that a board of flags is one small object: 0 is unset, 1 false and 2 true. */
    private long packedFlags;

    /** Numbers, and further flags as 0 or 1. NaN is unset. */
    private double[] numbers;

    private @Nullable Object[] objects;

    Blackboard(Keys keys, @Nullable Blackboard parent, @Nullable Listener owner) {
        this.keys = keys;
        plainFlags = keys.flagsAtHome;
        this.parent = parent;
        this.owner = owner;
        numbers = keys.numberCount() == 0 ? NO_NUMBERS : new double[keys.numberCount()];
        Arrays.fill(numbers, Double.NaN);
        objects = keys.objectCount() == 0 ? NO_OBJECTS : new Object[keys.objectCount()];
    }

    /** Returns a new board with these keys and no parent. */
    public static Blackboard of(Key<?>... keys) {
        return new Blackboard(Keys.of(keys), null, null);
    }

    /** Returns a new board with these keys, below this one. */
    public Blackboard child(Key<?>... keys) {
        return new Blackboard(Keys.of(keys), this, null);
    }

    /** Returns the keys that this board itself declares. */
    public Keys keys() {
        return keys;
    }

    /** Returns the board above, if any. */
    public Optional<Blackboard> parent() {
        return Optional.ofNullable(parent);
    }

    /** Returns the key of this name on this board, or on the nearest above that has one. */
    public Optional<Key<?>> find(String name) {
        for (Blackboard board = this; board != null; board = board.parent) {
            Optional<Key<?>> key = board.keys.find(name);
            if (key.isPresent()) return key;
        }
        return Optional.empty();
    }

    /** Declares those of these keys that neither this board nor one above has yet, and returns this board. */
    public Blackboard declare(Key<?>... more) {
        List<Key<?>> all = new ArrayList<>(keys.list());
        for (Key<?> key : more) {
            Key<?> known = find(key.name()).orElse(null);
            if (known == null) all.add(key);
            else if (!known.equals(key)) throw Keys.clash(known, key);
        }
        if (all.size() > keys.list().size()) redeclare(Keys.of(all));
        return this;
    }

    /** @hidden */
    @Override
    protected void redeclare(Keys newKeys) {
        Blackboard fresh = new Blackboard(newKeys, null, null);
        for (Key<?> key : newKeys.list()) {
            if (!keys.contains(key)) continue;
            if (key instanceof ObjectKey) fresh.storeObject(key, storedObject(key));
            else fresh.storeNumber(key, storedNumber(key));
        }
        for (Key<?> key : keys.list()) {
            if (extras != null && !newKeys.contains(key)) cancelExpiry(key);
        }
        keys = newKeys;
        plainFlags = (extras == null || extras.expiries.isEmpty() ? newKeys : Keys.NONE).flagsAtHome;
        packedFlags = fresh.packedFlags;
        numbers = fresh.numbers;
        objects = fresh.objects;
    }

    /** Returns whether the key has a value. False and 0 are values. */
    public boolean isSet(Key<?> key) {
        return key instanceof ObjectKey ? storedObject(key) != null : !Double.isNaN(storedNumber(key));
    }

    /** Returns the flag, or false if it is unset. */
    public boolean get(FlagKey key) {
        long bit = key.isAtHomeIn(plainFlags) ? key.bitAtHome(true) : keys.truthBit(key);
        return bit != 0 ? (packedFlags & bit) != 0 : storedNumber(key) == 1;
    }

    /** Returns the number, or 0 if it is unset. */
    public double get(NumberKey key) {
        double number = storedNumber(key);
        return Double.isNaN(number) ? 0 : number;
    }

    /** Returns the object, or null if it is unset. */
    public <T> @Nullable T get(ObjectKey<T> key) {
        Object object = storedObject(key);
        return object == null ? null : key.cast(object);
    }

    /** Returns the value of a key of any kind, boxed, or null if it is unset. */
    public @Nullable Object value(Key<?> key) {
        if (!isSet(key)) return null;
        if (key instanceof FlagKey flag) return get(flag);
        return key instanceof NumberKey number ? (Object) get(number) : storedObject(key);
    }

    /** Sets a flag. */
    public void set(FlagKey key, boolean value) {
        if (!key.isAtHomeIn(plainFlags)) {
            storeNumber(key, value ? 1 : 0);
        } else if ((packedFlags & key.bitAtHome(value)) == 0) {
            packedFlags = (packedFlags & ~key.bitAtHome(!value)) | key.bitAtHome(value);
            key.changedIn(plainFlags);
            notifyListeners(key);
        }
    }

    /** Sets a number, which must be finite. */
    public void set(NumberKey key, double value) {
        storeNumber(key, key.checkFinite(value));
    }

    /** Sets an object; null unsets. */
    public <T> void set(ObjectKey<T> key, @Nullable T value) {
        storeObject(key, value);
    }

    /** Sets a key of any kind to a boxed value, which must suit it; null unsets. */
    public void setValue(Key<?> key, @Nullable Object value) {
        if (value == null) unset(key);
        else if (key instanceof NumberKey number && value instanceof Number given) set(number, given.doubleValue());
        else if (key instanceof FlagKey flag) set(flag, flag.cast(value));
        else storeObject(key, key.cast(value));
    }

    /** Takes the key's value away. */
    public void unset(Key<?> key) {
        if (key instanceof ObjectKey) storeObject(key, null);
        else storeNumber(key, Double.NaN);
    }

    /**
     * Has a key that is set be unset after some seconds, by one of these timers. Any later write of the key, even of an equal value,
     * cancels that.
     */
    public void expire(Key<?> key, double seconds, Timers timers) {
        Blackboard declaring = declaringBoard(key);
        if (!isSet(key)) return;
        if (declaring.expiryOf(key) == null) declaring.extras().expiries.put(key, new Expiry(declaring, key));
        declaring.plainFlags = Keys.NONE.flagsAtHome;
        Objects.requireNonNull(declaring.expiryOf(key)).set(seconds, timers);
        if (declaring.owner instanceof KeyExpiry.Owner told) told.expiryWasSet();
    }

    /** Returns the time until a key {@linkplain #expire expires}, or 0 if it is not going to. */
    public double secondsLeft(Key<?> key) {
        Expiry expiry = declaringBoard(key).expiryOf(key);
        return expiry == null ? 0 : expiry.secondsLeft();
    }

    private @Nullable Expiry expiryOf(Key<?> key) {
        return extras == null ? null : extras.expiries.get(key);
    }

    private void cancelExpiry(Key<?> key) {
        Expiry expiry = expiryOf(key);
        if (expiry != null) expiry.cancel();
    }

    /** @hidden */
    @Override
    protected long expiryTimer(Key<?> key, Object timers) {
        Expiry expiry = expiryOf(key);
        return expiry == null ? Timers.NONE : expiry.timerOn(timers);
    }

    /** @hidden */
    @Override
    protected void adopt(Listener newOwner) {
        owner = newOwner;
    }

    /** Counts as a change of the key's value, for an object that was changed in place. */
    public void touch(Key<?> key) {
        Blackboard declaring = declaringBoard(key);
        declaring.extras().touches.computeIfAbsent(key, unused -> new int[1])[0]++;
        declaring.notifyListeners(key);
    }

    /** Adds a listener to one key, on the board that declares it. */
    public Subscription listen(Key<?> key, Listener listener) {
        return declaringBoard(key)
                .extras()
                .ofKey
                .computeIfAbsent(key, unused -> new ListenerList())
                .add(listener);
    }

    /** Adds a listener to all the keys that this board itself declares. It hears after those of a single key. */
    public Subscription listen(Listener listener) {
        return extras().ofBoard.add(listener);
    }

    /** Returns how many subscriptions this board holds: the game's, and those of trees that share its keys. */
    int listenerCount() {
        if (extras == null) return 0;
        return extras.ofBoard.size()
                + extras.ofKey.values().stream().mapToInt(ListenerList::size).sum();
    }

    /** @hidden */
    @Override
    protected long packedFlags() {
        return packedFlags;
    }

    /** @hidden */
    @Override
    protected double storedNumber(Key<?> key) {
        int slot = keys.slotOf(key);
        return slot != Keys.ABSENT ? numberAt(slot) : declaringBoard(key).storedNumber(key);
    }

    private double numberAt(int slot) {
        if (slot >= 0) return numbers[slot];
        int code = (int) (packedFlags >>> ~slot) & 3;
        return code == 0 ? Double.NaN : code - 1;
    }

    private void putNumberAt(int slot, double value) {
        if (slot >= 0) numbers[slot] = value;
        else packedFlags = (packedFlags & ~(3L << ~slot)) | (Double.isNaN(value) ? 0 : (long) value + 1) << ~slot;
    }

    /** @hidden */
    @Override
    protected @Nullable Object storedObject(Key<?> key) {
        int slot = keys.slotOf(key);
        return slot != Keys.ABSENT ? objects[slot] : declaringBoard(key).storedObject(key);
    }

    void storeNumber(Key<?> key, double value) {
        int slot = keys.slotOf(key);
        if (slot == Keys.ABSENT) {
            declaringBoard(key).storeNumber(key, value);
            return;
        }
        cancelExpiry(key);
        if (BoardInternals.same(numberAt(slot), value)) return;
        putNumberAt(slot, value);
        notifyListeners(key);
    }

    void storeObject(Key<?> key, @Nullable Object value) {
        int slot = keys.slotOf(key);
        if (slot == Keys.ABSENT) {
            declaringBoard(key).storeObject(key, value);
            return;
        }
        cancelExpiry(key);
        boolean changed = !Objects.equals(objects[slot], value);
        objects[slot] = value;
        if (changed) notifyListeners(key);
    }

    /** @hidden */
    @Override
    protected int touches(Key<?> key) {
        Extras held = declaringBoard(key).extras;
        int[] count = held == null ? null : held.touches.get(key);
        return count == null ? 0 : count[0];
    }

    private void notifyListeners(Key<?> key) {
        if (owner != null) owner.changed(key);
        if (extras == null) return;
        ListenerList ofKey = extras.ofKey.get(key);
        Throwable thrown = extras.ofBoard.notifyListeners(key, ofKey == null ? null : ofKey.notifyListeners(key, null));
        if (thrown instanceof RuntimeException exception) throw exception;
        if (thrown instanceof Error error) throw error;
    }

    private Extras extras() {
        if (extras == null) extras = new Extras();
        return extras;
    }

    private Blackboard declaringBoard(Key<?> key) {
        for (Blackboard board = this; board != null; board = board.parent) {
            if (board.keys.contains(key)) return board;
        }
        throw undeclared(key);
    }

    private IllegalArgumentException undeclared(Key<?> key) {
        Optional<Key<?>> namesake = find(key.name());
        if (namesake.isPresent()) return Keys.clash(namesake.get(), key);
        List<String> known = new ArrayList<>();
        for (Blackboard board = this; board != null; board = board.parent) {
            board.keys.list().forEach(declared -> known.add(declared.name()));
        }
        String hint = Names.suggestion(key.name(), known);
        return new IllegalArgumentException("key '" + key + "' is not declared on this blackboard or one above it"
                + (hint.isEmpty() ? "; add it to the keys of the tree or the board" : hint));
    }

    /** Returns this board's own keys with their values. */
    @Override
    public String toString() {
        return keys.list().stream()
                .map(key -> key + "=" + Objects.toString(value(key), "unset"))
                .collect(Collectors.joining(", ", "{", "}"));
    }
}
