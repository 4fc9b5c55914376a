package dev.wits.internal.tree;

import dev.wits.behaviour.Ending;
import dev.wits.behaviour.HistoryEntry;
import dev.wits.blackboard.Key;
import dev.wits.internal.runtime.History;
import dev.wits.time.Clock;
import dev.wits.tree.Tree;
import dev.wits.tree.TreeListener;
import dev.wits.tree.TreeNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes down the starts and stops of one instance's tasks, each with the keys that changed before it. */
final class TreeHistory implements TreeListener {
    private final Instance<?> instance;
    private final History history;

    /** The value that each changed key had at the last entry. */
    private final Map<Key<?>, Optional<Object>> earlier = new LinkedHashMap<>();

    TreeHistory(Instance<?> instance, int length) {
        this.instance = instance;
        history = new History(length);
    }

    List<HistoryEntry> entries() {
        return history.entries();
    }

    @Override
    public void keyChanged(Key<?> key, @Nullable Object before, @Nullable Object after) {
        earlier.putIfAbsent(key, Optional.ofNullable(before));
    }

    @Override
    public void replaced(Tree<?> tree) {
        earlier.keySet().removeIf(key -> !tree.keys().contains(key));
    }

    @Override
    public void started(TreeNode node) {
        add(HistoryEntry.Kind.STARTED, node, null);
    }

    @Override
    public void stopped(TreeNode node, Ending ending, @Nullable Cause cause) {
        add(HistoryEntry.Kind.STOPPED, node, ending);
    }

    private void add(HistoryEntry.Kind kind, TreeNode node, @Nullable Ending ending) {
        if (!node.children().isEmpty()) return;
        List<HistoryEntry.Change> changes = new ArrayList<>();
        earlier.forEach((key, before) -> {
            Object now = instance.board().value(key);
            if (!Objects.equals(before.orElse(null), now)) {
                changes.add(new HistoryEntry.Change(key.name(), words(before.orElse(null)), words(now)));
            }
        });
        earlier.clear();
        Clock clock = instance.clock();
        Optional<Object> target = instance.hasTarget() ? Optional.of(instance.target(Object.class)) : Optional.empty();
        history.add(new HistoryEntry(
                clock.ticks(),
                clock.seconds(),
                kind,
                Optional.empty(),
                Optional.of(node.toString()),
                target,
                Optional.ofNullable(ending),
                List.copyOf(changes)));
    }

    private static String words(@Nullable Object value) {
        return value instanceof Double number
                ? number.toString().replaceFirst("\\.0$", "")
                : Objects.toString(value, "unset");
    }
}
