package dev.wits.tree;

import dev.wits.tree.RandomTrees.Poll;
import dev.wits.tree.RandomTrees.Spec;
import dev.wits.tree.RandomTrees.Wrap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The rules of trees, written the plain way: an object for each layer, recursion, callbacks, a list of timers, and a
 * look at every condition twice a tick. A tick is one second.
 */
final class ReferenceTree {
    final List<String> history = new ArrayList<>();

    /** A key that is unset is -1. */
    final int[] values = new int[3];

    final boolean[] checks = new boolean[2];

    String place;

    private final boolean[] flags = new boolean[2];
    private final Set<String> heldByRival = new HashSet<>();
    private final List<String> held = new ArrayList<>();
    private final SplittableRandom random;
    private final List<Layer> uninterruptibles = new ArrayList<>();
    private final List<Observer> observers = new ArrayList<>();
    private final List<Timer> timers = new ArrayList<>();
    private final List<Condition> conditions = new ArrayList<>();
    private final List<Task> tasks = new ArrayList<>();
    private final Layer root;
    private int now;

    ReferenceTree(Spec spec, long seed) {
        random = new SplittableRandom(seed);
        Layer top = new Whole(spec).outermost;
        root = new Repeater(top, succeeded -> true, -1);
        after(root, 0, () -> root.enter(succeeded -> {}));
    }

    void tick() {
        now++;
        react();
        for (Task task : tasks) task.update();
        while (true) {
            Timer next = timers.stream()
                    .filter(timer -> timer.due <= now && timer.set < now)
                    .min(Comparator.comparingInt(Timer::due))
                    .orElse(null);
            if (next == null) break;
            timers.remove(next);
            next.action.run();
        }
        react();
    }

    void signal(int check) {
        for (Condition condition : conditions) {
            if (condition.wrap.kind().equals("check") && condition.wrap.key() % 2 == check) condition.owed = true;
        }
    }

    void stop() {
        root.abort();
    }

    void setRival(String thing, boolean holds) {
        if (holds) heldByRival.add(thing);
        else if (heldByRival.remove(thing)) claimEnded(thing);
    }

    private void claimEnded(String thing) {
        for (Condition condition : conditions) {
            if (condition.is("claim") && condition.watching && thing.equals(condition.seenPlace)) condition.owed = true;
        }
    }

    /** A condition or a utility. */
    private interface Observer {
        /** Returns the layer inside which its abort would fall. */
        Layer scope();

        /** Takes a look if it is owed one, and returns whether that aborted anything. */
        boolean look();
    }

    private void react() {
        boolean aborted = true;
        while (aborted) aborted = observers.stream().anyMatch(this::lookUnlessPutOff);
    }

    private boolean lookUnlessPutOff(Observer observer) {
        return uninterruptibles.stream()
                        .noneMatch(
                                layer -> layer.done != null && observer.scope().contains(layer))
                && observer.look();
    }

    private record Timer(Object owner, int set, int due, Runnable action) {}

    private void after(Object owner, int seconds, Runnable action) {
        timers.add(new Timer(owner, now, now + seconds, action));
    }

    private void every(Object owner, int seconds, Runnable action) {
        after(owner, seconds, () -> {
            every(owner, seconds, action);
            action.run();
        });
    }

    private void cancel(Object owner) {
        timers.removeIf(timer -> timer.owner.equals(owner));
    }

    void write(int key, int value) {
        values[key] = value;
        cancel("key " + key);
    }

    private void bump(int key) {
        if (key >= 0) write(key, (Math.max(0, values[key]) + 1) % 3);
    }

    private abstract class Layer {
        final List<Layer> inside = new ArrayList<>();
        Consumer<Boolean> done;
        int entries;

        abstract void begin();

        void release(String how) {}

        final void enter(Consumer<Boolean> then) {
            done = then;
            entries++;
            begin();
        }

        final void end(boolean succeeded) {
            Consumer<Boolean> then = done;
            leave(succeeded ? "SUCCESS" : "FAILURE");
            then.accept(succeeded);
        }

        final void abort() {
            if (done != null) leave("ABORTED");
        }

        final boolean contains(Layer other) {
            return inside.stream().anyMatch(layer -> layer.equals(other) || layer.contains(other));
        }

        final boolean isIn(int entry) {
            return done != null && entries == entry;
        }

        final void leave(String how) {
            inside.forEach(Layer::abort);
            done = null;
            cancel(this);
            release(how);
        }
    }

    private Layer around(Layer inner, Consumer<Layer> rule) {
        Layer layer = new Layer() {
            @Override
            void begin() {
                rule.accept(this);
            }
        };
        layer.inside.add(inner);
        return layer;
    }

    /** A node with its decorators and services. */
    private final class Whole {
        final List<Condition> own = new ArrayList<>();
        Layer outermost;
        Series selector;
        int stoppedAt = -1000;
        int spentAt = -1;

        Whole(Spec spec) {
            int first = observers.size();
            Layer body =
                    switch (spec.kind()) {
                        case "selector", "sequence" -> new Series(spec);
                        case "all", "any" -> new Parallel(spec);
                        case "immediate", "delayed" -> new SimpleParallel(spec);
                        case "utility" -> new Utility(spec);
                        case "random" -> new Shuffle(spec);
                        default -> new Task(spec);
                    };
            outermost = new Layer() {
                @Override
                void begin() {
                    body.enter(this::end);
                }

                @Override
                void release(String how) {
                    stoppedAt = now;
                    for (Condition condition : own) {
                        if (condition.is("shared")) raise(condition.wrap.key() % 2, condition.wrap.amount());
                    }
                }
            };
            outermost.inside.add(body);
            for (int i = spec.polls().size() - 1; i >= 0; i--)
                outermost = serve(spec.polls().get(i), outermost);
            for (int i = spec.wraps().size() - 1; i >= 0; i--)
                outermost = wrap(spec.wraps().get(i), outermost);
            if (body instanceof Utility utility) observers.add(first, utility);
            observers.addAll(first, own);
            conditions.addAll(own);
        }

        private void raise(int flag, int seconds) {
            flags[flag] = true;
            cancel("flag " + flag);
            after("flag " + flag, seconds, () -> flags[flag] = false);
        }

        /** Draws for a take-over. */
        boolean drawChances() {
            List<Condition> chances =
                    own.stream().filter(condition -> condition.is("chance")).toList();
            if (!chances.stream().allMatch(Condition::draw)) return false;
            chances.forEach(chance -> chance.drawnAt = now);
            return true;
        }

        private Layer uninterruptible(Layer inner) {
            Layer whole = around(
                    inner,
                    layer -> inner.enter(succeeded -> {
                        Consumer<Boolean> then = layer.done;
                        layer.leave("");
                        if (observers.stream()
                                .noneMatch(observer -> observer.scope().contains(layer) && lookUnlessPutOff(observer)))
                            then.accept(succeeded);
                    }));
            uninterruptibles.add(whole);
            return whole;
        }

        private Layer serve(Poll poll, Layer inner) {
            Runnable run = () -> {
                history.add(now + " service " + poll.name());
                bump(poll.key());
            };
            return around(inner, layer -> {
                run.run();
                every(layer, poll.every(), run);
                inner.enter(layer::end);
            });
        }

        private Layer wrap(Wrap wrap, Layer inner) {
            return switch (wrap.kind()) {
                case "limit" ->
                    around(inner, layer -> {
                        after(layer, wrap.amount(), () -> layer.end(false));
                        inner.enter(layer::end);
                    });
                case "loop" -> new Repeater(inner, succeeded -> succeeded, wrap.amount());
                case "retry" -> new Repeater(inner, succeeded -> !succeeded, wrap.amount());
                case "invert" -> around(inner, layer -> inner.enter(succeeded -> layer.end(!succeeded)));
                case "succeed" -> around(inner, layer -> inner.enter(succeeded -> layer.end(true)));
                case "fail" -> around(inner, layer -> inner.enter(succeeded -> layer.end(false)));
                case "uninterruptible" -> uninterruptible(inner);
                default -> new Condition(wrap, this, inner);
            };
        }
    }

    private final class Repeater extends Layer {
        private final Predicate<Boolean> goesOn;
        private final int most;
        private int rounds;

        Repeater(Layer inner, Predicate<Boolean> goesOn, int most) {
            inside.add(inner);
            this.goesOn = goesOn;
            this.most = most;
        }

        @Override
        void begin() {
            rounds = 0;
            round();
        }

        private void round() {
            int began = now;
            inside.get(0).enter(succeeded -> {
                if (!goesOn.test(succeeded) || ++rounds == most) end(succeeded);
                else if (began < now) round();
                else after(this, 0, this::round);
            });
        }
    }

    private final class Condition extends Layer implements Observer {
        final Wrap wrap;
        final Whole node;
        boolean guarding;
        boolean watching;
        boolean owed;
        boolean passed;
        int seen;
        int drawnAt;
        String seenPlace;
        String claimed;

        Condition(Wrap wrap, Whole node, Layer inner) {
            this.wrap = wrap;
            this.node = node;
            inside.add(inner);
            node.own.add(0, this);
        }

        boolean is(String kind) {
            return wrap.kind().equals(kind);
        }

        boolean isAlwaysOwed() {
            return is("when") || is("shared");
        }

        boolean passes() {
            return switch (wrap.kind()) {
                case "when" -> values[wrap.key()] >= wrap.amount();
                case "check" -> checks[wrap.key() % 2];
                case "chance" -> true;
                case "once" -> node.stoppedAt < 0;
                case "shared" -> !flags[wrap.key() % 2];
                case "claim" -> hasFreeSlot();
                default -> now - node.stoppedAt >= wrap.amount();
            };
        }

        private boolean hasFreeSlot() {
            boolean free =
                    place != null && (held.contains(place) || wrap.amount() > (heldByRival.contains(place) ? 1 : 0));
            passed &= free;
            return free;
        }

        boolean draw() {
            return random.nextDouble() < wrap.amount() / 4.0;
        }

        @Override
        public Layer scope() {
            return watching ? node.selector : this;
        }

        boolean passesAsWatcher() {
            return (isAlwaysOwed()
                            || node.own.subList(0, node.own.indexOf(this)).stream()
                                    .allMatch(Condition::passes))
                    && passes();
        }

        @Override
        void begin() {
            boolean drawn = drawnAt == now;
            drawnAt = 0;
            if (!passes() || (is("chance") && !drawn && !draw())) {
                end(false);
                return;
            }
            claimed = is("claim") ? place : null;
            if (claimed != null) held.add(claimed);
            guarding = wrap.abort().guards();
            if (guarding) observe();
            inside.get(0).enter(this::end);
        }

        void observe() {
            owed = false;
            seenPlace = place;
            note();
            if (wrap.kind().equals("check") && wrap.every() >= 0) every(this, wrap.every(), () -> owed = true);
            if (wrap.kind().equals("cooldown") && !passes())
                after(this, node.stoppedAt + wrap.amount() - now, () -> owed = true);
        }

        private void note() {
            passed = passesAsWatcher();
            seen = values[wrap.key()];
        }

        @Override
        void release(String how) {
            guarding = false;
            if (held.remove(claimed) && !held.contains(claimed)) claimEnded(claimed);
            claimed = null;
        }

        @Override
        public boolean look() {
            if (!(guarding || watching)) return false;
            owed |= is("claim") && !Objects.equals(seenPlace, place);
            seenPlace = place;
            if (!owed && !isAlwaysOwed()) return false;
            boolean differs = wrap.kind().equals("when") && wrap.onValue() && seen != values[wrap.key()];
            if (guarding && !passes()) {
                end(false);
                return true;
            }
            boolean acts = guarding
                    ? differs
                    : passesAsWatcher()
                            && (!passed || differs)
                            && node.own.stream().allMatch(Condition::passes);
            if (acts && node.spentAt == now) return false;
            if (!acts || (watching && !node.drawChances())) {
                owed = false;
                note();
                return false;
            }
            node.spentAt = now;
            if (guarding) {
                Consumer<Boolean> then = done;
                abort();
                enter(then);
            } else {
                node.selector.inside.forEach(Layer::abort);
                node.selector.run(node.selector.children.indexOf(node));
            }
            return true;
        }
    }

    private abstract class Branch extends Layer {
        final Spec spec;
        final List<Whole> children;

        Branch(Spec spec) {
            this.spec = spec;
            children = spec.children().stream().map(Whole::new).toList();
            children.forEach(child -> inside.add(child.outermost));
        }
    }

    private final class Series extends Branch {
        Series(Spec spec) {
            super(spec);
            children.forEach(child -> child.selector = this);
        }

        @Override
        void begin() {
            run(0);
        }

        void run(int child) {
            unwatchFrom(child);
            inside.get(child).enter(succeeded -> {
                if (succeeded == spec.kind().equals("selector") || child == children.size() - 1) {
                    end(succeeded);
                    return;
                }
                for (Condition condition : children.get(child).own) {
                    condition.watching = condition.wrap.abort().watches();
                    if (condition.watching) condition.observe();
                }
                run(child + 1);
            });
        }

        private void unwatchFrom(int first) {
            for (Whole child : children.subList(first, children.size())) {
                for (Condition condition : child.own) {
                    condition.watching = false;
                    cancel(condition);
                }
            }
        }

        @Override
        void release(String how) {
            unwatchFrom(0);
        }
    }

    private final class Utility extends Branch implements Observer {
        private List<Integer> queue;
        private int running;
        private boolean owed;

        Utility(Spec spec) {
            super(spec);
        }

        private int score(int child) {
            Spec of = spec.children().get(child);
            return of.key() < 0 ? of.seconds() : Math.max(0, values[of.key()]);
        }

        private List<Integer> ranking() {
            return IntStream.range(0, children.size())
                    .boxed()
                    .filter(child -> score(child) > 0)
                    .sorted(Comparator.comparingInt(child -> -score(child)))
                    .collect(Collectors.toCollection(ArrayList::new));
        }

        @Override
        void begin() {
            if (spec.seconds() > 0) {
                every(this, spec.seconds() - 1, () -> {
                    owed = true;
                    lookUnlessPutOff(this);
                });
            }
            queue = ranking();
            goOn(false);
        }

        private void goOn(boolean succeeded) {
            if (succeeded || queue.isEmpty()) {
                end(succeeded);
                return;
            }
            running = queue.remove(0);
            inside.get(running).enter(this::goOn);
        }

        @Override
        public Layer scope() {
            return this;
        }

        @Override
        public boolean look() {
            if (!owed) return false;
            owed = false;
            List<Integer> ranking = ranking();
            for (Integer rival : ranking) {
                Whole child = children.get(rival);
                if (score(rival) <= (1 + spec.margin()) * score(running)
                        || !child.own.stream().allMatch(Condition::passes)
                        || !child.drawChances()) continue;
                inside.forEach(Layer::abort);
                queue = Stream.concat(Stream.of(rival), ranking.stream())
                        .distinct()
                        .collect(Collectors.toCollection(ArrayList::new));
                goOn(false);
                return true;
            }
            return false;
        }

        @Override
        void release(String how) {
            owed = false;
        }
    }

    /** A random selector. Like the engine it shuffles one list on and on, so that one seed gives both the same draws. */
    private final class Shuffle extends Branch {
        private final List<Spec> order;

        Shuffle(Spec spec) {
            super(spec);
            order = new ArrayList<>(spec.children());
        }

        @Override
        void begin() {
            draw(0);
        }

        private void draw(int tried) {
            List<Spec> lots = order.stream()
                    .skip(tried)
                    .flatMap(child -> Collections.nCopies(child.seconds(), child).stream())
                    .toList();
            if (lots.isEmpty()) {
                end(false);
                return;
            }
            Spec drawn = lots.get((int) (random.nextDouble() * lots.size()));
            Collections.swap(order, tried, order.indexOf(drawn));
            inside.get(spec.children().indexOf(drawn)).enter(succeeded -> {
                if (succeeded) end(true);
                else draw(tried + 1);
            });
        }
    }

    private final class Parallel extends Branch {
        Parallel(Spec spec) {
            super(spec);
        }

        @Override
        void begin() {
            int[] left = {inside.size()};
            int entry = entries;
            for (Layer child : inside) {
                if (!isIn(entry)) return;
                child.enter(succeeded -> {
                    left[0] = succeeded == spec.kind().equals("any") ? 0 : left[0] - 1;
                    if (left[0] == 0) end(succeeded);
                });
            }
        }
    }

    private final class SimpleParallel extends Branch {
        SimpleParallel(Spec spec) {
            super(spec);
        }

        @Override
        void begin() {
            Boolean[] result = {null};
            int entry = entries;
            inside.get(0).enter(succeeded -> {
                result[0] = succeeded;
                if (spec.kind().equals("immediate") || inside.get(1).done == null) end(succeeded);
            });
            if (isIn(entry) && result[0] == null) round(result);
        }

        private void round(Boolean[] result) {
            int began = now;
            inside.get(1).enter(ignored -> {
                if (result[0] != null) end(result[0]);
                else if (began < now) round(result);
                else after(this, 0, () -> round(result));
            });
        }
    }

    private final class Task extends Layer {
        private final Spec spec;
        private int began;

        Task(Spec spec) {
            this.spec = spec;
            tasks.add(this);
        }

        @Override
        void begin() {
            history.add(now + " start " + spec.name());
            began = now;
            if (spec.kind().equals("set")) {
                write(spec.keyToSet(), 2);
                after("key " + spec.keyToSet(), spec.seconds(), () -> values[spec.keyToSet()] = -1);
                end(true);
            } else if (!spec.kind().equals("ticking"))
                after(
                        this,
                        spec.seconds(),
                        () -> end(spec.succeeds() || spec.kind().equals("wait")));
            else if (spec.seconds() == 0) end(spec.succeeds());
        }

        void update() {
            if (done != null && spec.kind().equals("ticking") && now >= began + spec.seconds()) end(spec.succeeds());
        }

        @Override
        void release(String how) {
            history.add(now + " " + how + " " + spec.name());
            if (!spec.kind().equals("wait") && !spec.kind().equals("set")) bump(spec.key());
        }
    }
}
