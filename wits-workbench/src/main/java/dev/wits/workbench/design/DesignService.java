package dev.wits.workbench.design;

import dev.wits.Wits;
import dev.wits.WitsListener;
import dev.wits.blackboard.Subscription;
import dev.wits.files.DomainSource;
import dev.wits.files.edit.History;
import dev.wits.files.reload.FilePoller;
import dev.wits.files.tree.Bindings;
import dev.wits.files.tree.TreeSource;
import dev.wits.workbench.server.Client;
import dev.wits.workbench.server.Feed;
import dev.wits.workbench.server.HttpException;
import dev.wits.workbench.server.Request;
import dev.wits.workbench.server.Server;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The domains and tree files that a workbench shows, and the routes to them. A {@link FilePoller} refreshes them
 * while a page is open. Files that the game watches are scanned by that watch alone. Safe from any thread.
 */
public final class DesignService implements AutoCloseable {
    /** How long one preview may search. The node limit nearly always comes first. */
    private static final Duration TIMEOUT = Duration.ofSeconds(8);

    private final Server server;
    private final List<OpenDocument> documents = new CopyOnWriteArrayList<>();
    private final Set<String> features = new HashSet<>();
    private final AtomicInteger opened = new AtomicInteger();
    private final AtomicInteger pages = new AtomicInteger();

    /** Previews share the machine with the game, so only so many may search at once. */
    private final Semaphore searches = new Semaphore(3);

    private final FilePoller poller = new FilePoller("wits-workbench-files", this::refresh);
    private volatile @Nullable RuntimeDocuments game;
    private volatile Runnable detach = () -> {};
    private List<OpenDocument.DocumentSummary> published = List.of();

    /** Adds the routes to a server that has not started. */
    public DesignService(Server server) {
        this.server = server;
        server.get(
                "design/domain",
                request -> DomainView.of(
                        document(request.parameter("id"), DomainDocument.class).current()));
        server.get(
                "design/tree",
                request -> document(request.parameter("id"), TreeDocument.class).view());
        server.get(
                "design/moment",
                request -> document(request.parameter("id"), TreeDocument.class).momentAt(request.number("tick")));
        server.post("design/preview", request -> preview(request.body(Preview.Question.class)));
        server.post("design/edit", request -> edit(request.body(EditRequest.class)));
        server.post("design/edit-tree", request -> {
            TreeEditRequest edit = request.body(TreeEditRequest.class);
            return change(
                    document(edit.tree(), TreeDocument.class),
                    tree -> tree.apply(edit.toEdit(), Request.given(edit.stamp(), "stamp")));
        });
        server.post("design/undo", request -> replay(request, History::undo));
        server.post("design/redo", request -> replay(request, History::redo));
        server.post(
                "design/create",
                request -> change(document(request.parameter("id"), NewDocument.class), file -> {
                    file.create(request.parameter("kind").equals("tree"));
                    remove(file);
                }));
        server.post("design/reload", request -> {
            document(request.parameter("id"), OpenDocument.class).reload();
            return publish();
        });
        server.onConnect(client -> new OpenPage());
        server.publish("documents", published);
        poller.start();
    }

    /** Shows a runtime's domains and watched trees, now and as they come, until it closes. For the game thread. */
    public static DesignService attach(Wits wits, Server server) {
        DesignService design = new DesignService(server);
        RuntimeDocuments link = new RuntimeDocuments(wits, design);
        design.game = link;
        Subscription untilClosed = wits.listen(new WitsListener() {
            @Override
            public void closed() {
                design.close();
            }
        });
        design.detach = () -> wits.post(untilClosed::cancel);
        server.get("design/agent", request -> link.factsOf(request.number("number")));
        return design;
    }

    /** Opens a domain's files. */
    public void open(DomainSource source) {
        add(new DomainDocument(nextId(), source, null));
    }

    /** Opens a tree's file, which may use these bindings' own kinds of node. */
    public void open(TreeSource source, List<? extends Bindings<?>> kinds) {
        add(new TreeDocument(nextId(), source, kinds));
    }

    /** Offers to start a file that does not exist. Once a page has, the callback is to open it. */
    public void offer(Path file, Runnable open) {
        add(new NewDocument(nextId(), file, open));
    }

    private String nextId() {
        return "files-" + opened.getAndIncrement();
    }

    /** Ends the thread. */
    @Override
    public void close() {
        poller.stop();
        detach.run();
    }

    void add(OpenDocument document) {
        document.reload();
        documents.add(document);
        publish();
    }

    void remove(OpenDocument document) {
        documents.remove(document);
    }

    private Preview.Answer preview(Preview.Question question) throws InterruptedException {
        DomainVersion current =
                document(question.domain(), DomainDocument.class).current();
        if (!searches.tryAcquire(TIMEOUT.toSeconds(), TimeUnit.SECONDS)) {
            throw new HttpException(503, "Other previews are still searching. Try again in a moment.");
        }
        try {
            return new Preview(current, question, TIMEOUT).answer();
        } finally {
            searches.release();
        }
    }

    private int edit(EditRequest request) {
        return change(
                document(request.domain(), DomainDocument.class),
                domain -> domain.apply(request.toEdit(), Request.given(request.stamp(), "stamp")));
    }

    private int replay(Request request, Consumer<History> step) {
        return change(
                document(request.parameter("id"), OpenDocument.class),
                document -> document.edit(() -> step.accept(
                        document.history().orElseThrow(() -> new HttpException(403, "This has no files to edit.")))));
    }

    /** Returns the version that has the change. */
    private <D extends OpenDocument> int change(D document, Consumer<D> change) {
        try {
            change.accept(document);
            return document.version();
        } finally {
            publish();
        }
    }

    private <D extends OpenDocument> D document(@Nullable String id, Class<D> kind) {
        return documents.stream()
                .filter(document -> document.id.equals(id) && kind.isInstance(document))
                .map(kind::cast)
                .findFirst()
                .orElseThrow(() -> new HttpException(404, "The workbench has no such domain or tree."));
    }

    private synchronized List<OpenDocument.DocumentSummary> publish() {
        List<OpenDocument.DocumentSummary> summaries =
                documents.stream().map(OpenDocument::summary).toList();
        if (!summaries.equals(published)) server.publish("documents", summaries);
        published = summaries;
        for (OpenDocument.DocumentSummary each : summaries) if (features.add(each.kind())) server.feature(each.kind());
        if (summaries.stream().noneMatch(each -> each.kind().equals("new")) && features.remove("new"))
            server.dropFeature("new");
        return summaries;
    }

    private void follow() {
        RuntimeDocuments link = game;
        if (link != null) link.update();
    }

    private void refresh() {
        if (pages.get() == 0) return;
        follow();
        documents.forEach(OpenDocument::reloadIfChanged);
        publish();
    }

    private final class OpenPage implements Feed {
        OpenPage() {
            pages.incrementAndGet();
            // The first thing that a page is told is which pages exist.
            follow();
        }

        @Override
        public void poll(Client client) {}

        @Override
        public void closed() {
            pages.decrementAndGet();
        }
    }
}
