package dev.wits.files;

import dev.wits.behaviour.Ending;
import dev.wits.blackboard.Key;
import dev.wits.tree.Decoration;
import dev.wits.tree.Kind;
import dev.wits.tree.ServiceCall;
import dev.wits.tree.TreeListener;
import dev.wits.tree.TreeNode;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes down a dry run. */
final class DryRunRecorder implements TreeListener {
    private final List<DryRun.Event> events = new ArrayList<>();

    /** What has refused each node since it last started. A root that repeats would otherwise say so in every tick. */
    private final IdentityHashMap<TreeNode, Decoration<?>> refusedBy = new IdentityHashMap<>();

    private int refusals;
    private long entries;
    private int tick;
    private double seconds;

    void beginTick(int number, double atSeconds) {
        tick = number;
        seconds = atSeconds;
    }

    boolean isFull() {
        return events.size() - refusals > DryRun.MAX_EVENTS || entries > DryRun.MAX_ENTRIES;
    }

    List<DryRun.Event> events() {
        return List.copyOf(events);
    }

    void add(String event, String name, String detail) {
        if (!isFull()) events.add(new DryRun.Event(tick, seconds, event, name, detail));
    }

    void error(String where, Throwable thrown) {
        add("error", where, thrown.toString());
    }

    @Override
    public void entered(TreeNode node) {
        entries++;
    }

    @Override
    public void refused(TreeNode node, Decoration<?> condition) {
        if (condition.equals(refusedBy.put(node, condition)) || events.size() >= DryRun.MAX_EVENTS) return;
        add("refused", node.toString(), condition.label());
        refusals++;
    }

    @Override
    public void started(TreeNode node) {
        refusedBy.remove(node);
        nameOf(node)
                .ifPresent(name ->
                        add("start", name, node.toString().replaceFirst("^" + Pattern.quote(name) + "( |$)", "")));
    }

    @Override
    public void stopped(TreeNode node, Ending ending, @Nullable Cause cause) {
        nameOf(node)
                .ifPresent(name ->
                        add(ending.name().toLowerCase(Locale.ROOT), name, cause == null ? "" : describe(cause)));
    }

    private static String describe(Cause cause) {
        return cause.node() == null ? cause.reason() : cause.node() + ": " + cause.reason();
    }

    private static Optional<String> nameOf(TreeNode node) {
        Kind kind = node.definition().kind();
        if (kind instanceof Kind.Action action) return Optional.of(action.name());
        return kind instanceof Kind.Wait ? Optional.of("wait") : Optional.empty();
    }

    @Override
    public void serviceRuns(TreeNode node, ServiceCall<?> service) {
        add("service", service.name(), "");
    }

    @Override
    public void keyChanged(Key<?> key, @Nullable Object before, @Nullable Object after) {
        add("key", key.name(), show(before) + " -> " + show(after));
    }

    private static String show(@Nullable Object value) {
        if (value instanceof Double number) return number.toString().replaceFirst("\\.0$", "");
        return value instanceof String ? "\"" + value + "\"" : Objects.toString(value, "unset");
    }
}
