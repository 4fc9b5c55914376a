package dev.wits.workbench.design;

import dev.wits.Wits;
import dev.wits.agent.Agent;
import dev.wits.domain.Domain;
import dev.wits.files.reload.HotReload;
import dev.wits.files.reload.Watch;
import dev.wits.workbench.live.GameThread;
import dev.wits.workbench.server.HttpException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Keeps the open documents in step with a runtime: its watched files, and the domains that have none. */
final class RuntimeDocuments {
    /** A live agent's facts, by name, and the document of its domain. */
    record AgentFacts(String domain, String agent, Map<String, String> facts) {}

    /** One of the game's running domains, with the watch on its files if there is one. */
    private record Running(
            Domain domain, String name, @Nullable Watch watch) {}

    private final Wits wits;
    private final DesignService design;
    private final HotReload files;
    private final GameThread gameThread;
    private final Set<Watch> known = new HashSet<>();
    private final Map<Integer, DomainDocument> fromCode = new HashMap<>();
    private final Semaphore readPending = new Semaphore(1);
    private volatile List<Running> running = List.of();

    /** For the game thread. */
    RuntimeDocuments(Wits wits, DesignService design) {
        this.wits = wits;
        this.design = design;
        this.files = HotReload.of(wits);
        this.gameThread = new GameThread(wits);
        readRunningDomains();
    }

    /** Opens what the runtime last had, and has the next tick list that again, without waiting for it. */
    synchronized void update() {
        List<Watch> watches = files.watches();
        for (Watch watch : watches) {
            if (!known.add(watch)) continue;
            String id = idOf(watch);
            if (watch.subject() instanceof Watch.OfDomain domain)
                design.add(new DomainDocument(id, domain.source(), watch));
            if (watch.subject() instanceof Watch.OfTree tree) design.add(new TreeDocument(id, tree, watch));
        }
        List<Running> seen = running;
        for (int place = 0; place < seen.size(); place++) {
            Running each = seen.get(place);
            DomainDocument document = fromCode.get(place);
            if (each.watch() != null) {
                if (document != null) design.remove(fromCode.remove(place));
            } else if (document != null) {
                document.follow(each.domain());
            } else {
                document = new DomainDocument("code-" + place, each.name());
                document.follow(each.domain());
                fromCode.put(place, document);
                design.add(document);
            }
        }
        if (readPending.tryAcquire()) {
            wits.post(() -> {
                readPending.release();
                readRunningDomains();
            });
        }
    }

    AgentFacts factsOf(long number) throws InterruptedException {
        AtomicReference<@Nullable AgentFacts> copy = new AtomicReference<>();
        gameThread.run(() -> {
            Agent<?> agent = wits.agents().list().stream()
                    .filter(each -> each.number() == number)
                    .findFirst()
                    .orElseThrow(() ->
                            new HttpException(404, "Number " + number + " is not a living agent, so it has no facts."));
            Map<String, String> facts = new HashMap<>();
            agent.domain().facts().forEach(fact -> facts.put(fact.name(), fact.describe(agent.code(fact))));
            Watch watch = watchOn(agent.domain());
            String id = watch != null
                    ? idOf(watch)
                    : "code-" + wits.agents().domains().indexOf(agent.domain());
            copy.set(new AgentFacts(id, agent.name(), facts));
        });
        return Objects.requireNonNull(copy.get());
    }

    private String idOf(Watch watch) {
        return "files-" + files.watches().indexOf(watch);
    }

    /** For the game thread. */
    private void readRunningDomains() {
        List<Running> before = running;
        List<Running> now = new ArrayList<>();
        for (Domain domain : wits.agents().domains()) {
            String name = now.size() < before.size() ? before.get(now.size()).name() : nameOf(domain, now.size());
            now.add(new Running(domain, name, watchOn(domain)));
        }
        running = now;
    }

    private String nameOf(Domain domain, int place) {
        return wits.agents().list().stream()
                .filter(agent -> agent.domain().equals(domain))
                .map(agent -> agent.brain().name())
                .findFirst()
                .orElse("Domain " + (place + 1));
    }

    private @Nullable Watch watchOn(Domain domain) {
        return files.watches().stream()
                .filter(watch -> watch.subject() instanceof Watch.OfDomain watched
                        && watched.running().get().equals(domain))
                .findFirst()
                .orElse(null);
    }
}
