package dev.wits.internal.tree;

import dev.wits.blackboard.Blackboard;
import dev.wits.blackboard.Key;
import dev.wits.blackboard.Subscription;
import dev.wits.internal.blackboard.LastSeen;
import dev.wits.internal.runtime.Host;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

/** The game's blackboard observers, which are called as a tick's reactions begin. */
final class BlackboardObservers {
    private final class Observer implements Blackboard.Listener, Subscription {
        private final long serial = added++;
        private final Key<?> key;
        private final Runnable callback;
        private final LastSeen seen;
        private final Subscription listening;
        private boolean queued;
        private boolean cancelled;

        Observer(Blackboard board, Key<?> key, Runnable callback) {
            this.key = key;
            this.callback = callback;
            this.seen = new LastSeen(board, key);
            this.listening = board.listen(key, this);
        }

        @Override
        public void changed(Key<?> changed) {
            if (queued) return;
            queued = true;
            (serial > calling ? due : dueNextTime).add(this);
        }

        void call() {
            queued = false;
            try {
                if (cancelled || !seen.differs()) return;
                seen.note();
                callback.run();
            } catch (Throwable thrown) {
                host.report("an observer of key '" + key + "'", thrown);
            }
        }

        @Override
        public void cancel() {
            cancelled = true;
            listening.cancel();
            all.remove(this);
        }
    }

    private static final long NONE = -1;

    private final Host host;
    private final Set<Observer> all = new LinkedHashSet<>();
    private final Queue<Observer> due = new PriorityQueue<>(Comparator.comparingLong(observer -> observer.serial));
    private final Deque<Observer> dueNextTime = new ArrayDeque<>();
    private long added;
    private long calling = NONE;

    BlackboardObservers(Host host) {
        this.host = host;
    }

    Subscription add(Blackboard board, Key<?> key, Runnable callback) {
        Observer observer = new Observer(board, key, Objects.requireNonNull(callback, "observer"));
        all.add(observer);
        return observer;
    }

    /** Calls, once and in the order added, each whose key differs from what it last saw. */
    void callChanged() {
        while (!due.isEmpty()) {
            Observer observer = due.remove();
            calling = observer.serial;
            observer.call();
        }
        calling = NONE;
        while (!dueNextTime.isEmpty()) due.add(dueNextTime.remove());
    }

    void cancelAll() {
        List.copyOf(all).forEach(Observer::cancel);
    }
}
