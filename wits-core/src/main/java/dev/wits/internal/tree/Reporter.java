package dev.wits.internal.tree;

import dev.wits.behaviour.Ending;
import dev.wits.blackboard.Blackboard;
import dev.wits.blackboard.Key;
import dev.wits.blackboard.Subscription;
import dev.wits.internal.runtime.Listeners;
import dev.wits.tree.Decoration;
import dev.wits.tree.ServiceCall;
import dev.wits.tree.TreeListener;
import dev.wits.tree.TreeNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tells an instance's listeners what it does. It exists only while there are some. */
final class Reporter implements Blackboard.Listener {
    private final Instance<?> instance;
    private final List<Subscription> onKeys = new ArrayList<>();
    private final Map<Key<?>, @Nullable Object> values = new HashMap<>();
    private final Listeners<TreeListener> listeners;
    private TreeListener.Cause cause = new TreeListener.Cause(null, "aborted");

    Reporter(Instance<?> instance) {
        this.instance = instance;
        listeners = new Listeners<>(thrown -> instance.trees.host.report("a listener of " + instance, thrown));
        if (instance.isRunning()) followKeys();
    }

    Subscription add(TreeListener listener) {
        Subscription subscription = listeners.add(listener);
        return () -> {
            subscription.cancel();
            if (!listeners.isEmpty() || !equals(instance.reporter)) return;
            leaveKeys();
            instance.reporter = null;
        };
    }

    private void followKeys() {
        for (Key<?> key : instance.tree().keys().list()) {
            values.put(key, instance.board().value(key));
            onKeys.add(instance.board().listen(key, this));
        }
    }

    void leaveKeys() {
        onKeys.forEach(Subscription::cancel);
        onKeys.clear();
        values.clear();
    }

    void replaced() {
        leaveKeys();
        followKeys();
        listeners.tell(listener -> listener.replaced(instance.tree()));
    }

    void setAbortCause(@Nullable TreeNode node, String reason) {
        cause = new TreeListener.Cause(node, reason);
    }

    void entering(Step step) {
        if (step.index == step.compiled.outermost) listeners.tell(listener -> listener.entered(step.node));
        if (step.index == step.compiled.innermost) listeners.tell(listener -> listener.started(step.node));
    }

    void left(Step step, Ending ending) {
        TreeListener.Cause why = ending == Ending.ABORTED ? cause : null;
        if (step.index == step.compiled.innermost) listeners.tell(listener -> listener.stopped(step.node, ending, why));
        if (step.index == step.compiled.outermost) listeners.tell(listener -> listener.exited(step.node, ending, why));
    }

    void refused(TreeNode node, Decoration<?> condition) {
        listeners.tell(listener -> listener.refused(node, condition));
    }

    void serviceRuns(TreeNode node, ServiceCall<?> call) {
        listeners.tell(listener -> listener.serviceRuns(node, call));
    }

    @Override
    public void changed(Key<?> key) {
        Object after = instance.board().value(key);
        Object before = values.put(key, after);
        listeners.tell(listener -> listener.keyChanged(key, before, after));
    }
}
