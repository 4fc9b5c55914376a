package dev.wits.tree;

import dev.wits.blackboard.FlagKey;
import dev.wits.blackboard.Key;
import dev.wits.blackboard.NumberKey;
import dev.wits.blackboard.ObjectKey;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Draws trees as plain data, which both the engine and {@link ReferenceTree} can run. Durations are whole seconds. */
final class RandomTrees {
    static final List<NumberKey> KEYS = List.of(Key.number("a"), Key.number("b"), Key.number("c"));
    static final List<FlagKey> FLAGS = List.of(Key.flag("f"), Key.flag("g"));
    static final ObjectKey<Object> PLACE = Key.object("place");
    static final List<String> PLACES = List.of("x", "y");
    static final List<String> CHECKS = List.of("Sees", "Hears");

    /** For {@code when}, {@code amount} is the value that the key must reach. An {@code every} of -1 is none. */
    record Wrap(String kind, int amount, int key, Abort abort, boolean onValue, int every) {}

    /** A service or an action adds 1 to its key, modulo 3. A key of -1 is none. */
    record Poll(String name, int every, int key) {}

    /**
     * A child's weight is its seconds, and its score is its key or else its seconds. A utility rescores at its seconds less one, if that
     * is 0 or more. A set gives the second or third key a value, for its seconds.
     */
    record Spec(
            String kind,
            String name,
            int seconds,
            boolean succeeds,
            int key,
            List<Wrap> wraps,
            List<Poll> polls,
            List<Spec> children) {
        double margin() {
            return succeeds ? 0 : 0.6;
        }

        int keyToSet() {
            return succeeds ? 1 : 2;
        }
    }

    private final Random random;
    private final int slots;
    private int names;

    RandomTrees(Random random) {
        this.random = random;
        slots = 1 + random.nextInt(2);
    }

    Spec node(int depth, Place place) {
        String kind = depth == 0 || random.nextInt(5) == 0
                ? pick("ticking", "ticking", "timed", "timed", "wait", "set")
                : pick(
                        "selector",
                        "selector",
                        "selector",
                        "sequence",
                        "all",
                        "any",
                        "immediate",
                        "delayed",
                        "utility",
                        "random");
        List<Spec> children =
                switch (kind) {
                    case "selector" -> some(2, 4, () -> node(depth - 1, Place.RANKED));
                    case "utility", "random" -> some(2, 4, () -> node(depth - 1, Place.UNRANKED));
                    case "sequence", "all", "any" -> some(1, 3, () -> node(depth - 1, Place.UNRANKED));
                    case "immediate", "delayed" ->
                        List.of(node(0, Place.SIMPLE_PARALLEL), node(depth - 1, Place.SIMPLE_PARALLEL));
                    default -> List.of();
                };
        return new Spec(
                kind,
                "n" + names++,
                random.nextInt(5),
                random.nextInt(3) > 0,
                key(),
                some(0, depth % 2 + 2, () -> wrap(place)),
                some(0, random.nextInt(4) / 3 * 2, () -> new Poll("s" + names++, random.nextInt(4), key())),
                children);
    }

    /** Returns the tree with some nodes and decorators added, removed, moved or replaced. */
    Spec patch(Spec spec, Place place) {
        if (random.nextInt(25) == 0) return node(place == Place.SIMPLE_PARALLEL ? 0 : 1, place);
        Place below = placeBelow(spec.kind());
        List<Spec> children =
                spec.children().stream().map(child -> patch(child, below)).toList();
        if (!children.isEmpty() && below != Place.SIMPLE_PARALLEL) children = patch(children, 1, () -> node(1, below));
        return new Spec(
                spec.kind(),
                spec.name(),
                spec.seconds(),
                spec.succeeds(),
                spec.key(),
                patch(spec.wraps(), 0, () -> wrap(place)),
                patch(spec.polls(), 0, () -> new Poll("s" + names++, 1, key())),
                children);
    }

    private static Place placeBelow(String kind) {
        if (kind.equals("selector")) return Place.RANKED;
        return kind.equals("immediate") || kind.equals("delayed") ? Place.SIMPLE_PARALLEL : Place.UNRANKED;
    }

    private <T> List<T> patch(List<T> items, int least, Supplier<T> maker) {
        List<T> patched = new ArrayList<>(items);
        int change = random.nextInt(20);
        if (change == 0) patched.add(random.nextInt(items.size() + 1), maker.get());
        if (change == 1 && items.size() > least) patched.remove(random.nextInt(items.size()));
        if (change == 2) Collections.shuffle(patched, random);
        return patched;
    }

    private Wrap wrap(Place place) {
        String kind = pick(
                "when",
                "when",
                "when",
                "check",
                "check",
                "cooldown",
                "limit",
                "loop",
                "retry",
                "invert",
                "succeed",
                "fail",
                "chance",
                "once",
                "shared",
                "claim",
                "uninterruptible",
                "uninterruptible");
        Abort abort =
                switch (place) {
                    case RANKED -> pick(Abort.values());
                    case UNRANKED, WEIGHTED, SCORED -> pick(Abort.NONE, Abort.SELF);
                    case SIMPLE_PARALLEL -> Abort.NONE;
                };
        if (kind.equals("chance") || (List.of("cooldown", "once", "shared").contains(kind) && abort.guards()))
            abort = Abort.NONE;
        boolean observes = abort != Abort.NONE;
        int amount = kind.equals("claim") ? slots : random.nextInt(kind.equals("when") ? 3 : 5);
        return new Wrap(
                kind,
                amount,
                random.nextInt(3),
                abort,
                observes && random.nextBoolean(),
                observes ? random.nextInt(4) - 1 : -1);
    }

    private int key() {
        return random.nextInt(3) == 0 ? random.nextInt(3) : -1;
    }

    @SafeVarargs
    private <T> T pick(T... options) {
        return options[random.nextInt(options.length)];
    }

    private <T> List<T> some(int least, int most, Supplier<T> maker) {
        return Stream.generate(maker)
                .limit(least + random.nextInt(most - least + 1))
                .toList();
    }
}
