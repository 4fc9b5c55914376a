package dev.wits.workbench;

import dev.wits.Wits;
import dev.wits.blackboard.Subscription;
import dev.wits.workbench.design.DesignService;
import dev.wits.workbench.game.GamePage;
import dev.wits.workbench.game.MapCanvas;
import dev.wits.workbench.live.Session;
import dev.wits.workbench.server.Server;
import dev.wits.workbench.server.ServerSettings;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * A web page that shows what a runtime's agents and trees are doing, and why.
 *
 * <pre>{@code
 * Workbench.attach(wits);   // prints "Workbench: http://127.0.0.1:7457/.../?token=..."
 * }</pre>
 *
 * <p>It reads the game only inside {@link Wits#tick}, so keep calling that while paused. It never makes a tick wait for a
 * browser, never keeps the JVM alive, and stops when the runtime is closed. Once attached, it is safe from any thread.
 */
public final class Workbench implements AutoCloseable {
    private final Server server;
    private final Session session;
    private final DesignService design;

    private Workbench(Wits wits, Builder settings) {
        server = new Server(settings.title, settings.listening);
        try {
            session = Session.attach(wits, server);
            design = DesignService.attach(wits, server);
        } catch (RuntimeException unusable) {
            // The JDK frees the port only of a server that has been started.
            server.start().close();
            throw unusable;
        }
        server.start();
    }

    /** Starts a workbench on this machine's loopback address, and prints where it is. For the game thread. */
    public static Workbench attach(Wits wits) {
        return builder().attach(wits);
    }

    /** Returns a builder, for other settings. */
    public static Builder builder() {
        return new Builder();
    }

    /** Returns the address to open. Its token lets whoever has it control the game. */
    public URI address() {
        return server.address();
    }

    /** Returns whether a page has asked the game to draw this number over the character whose agent or tree has it. */
    public boolean isMarked(long number) {
        return session.isMarked(number);
    }

    /** Selects the agent or tree of this number in every open page, as after a click in the game. */
    public void select(long number) {
        session.select(number);
    }

    /** Sets what draws the Map. It is called on the game thread, up to ten times a second, while the Map is on show. */
    public void map(Consumer<MapCanvas> painter) {
        session.map(Objects.requireNonNull(painter, "painter"));
    }

    /**
     * Adds a page, until the subscription is cancelled. Its painter is called as the {@linkplain #map map's} is, and for
     * each press of a button.
     *
     * @throws IllegalArgumentException if the title is blank, or the game has a page of this title
     */
    public Subscription page(String title, Consumer<GamePage> painter) {
        return session.page(title, Objects.requireNonNull(painter, "painter"));
    }

    /** Stops the server and all recording, and leaves the runtime running. A second call does nothing. */
    @Override
    public void close() {
        design.close();
        session.detach();
    }

    /** The settings of a workbench. */
    public static final class Builder {
        private String title = "Game";
        private ServerSettings listening = ServerSettings.defaults();
        private Consumer<URI> announcer = address -> System.out.println("Workbench: " + address);

        private Builder() {}

        /** Sets what the page calls this game or zone. */
        public Builder title(String name) {
            title = Objects.requireNonNull(name, "name");
            return this;
        }

        /**
         * Sets the only port to try, or 0 for any. The default is the system property {@code wits.workbench.port}, or else
         * 7457 or, if that is in use, another.
         */
        public Builder port(int port) {
            if (port < 0 || port > 65_535) throw new IllegalArgumentException("a port is from 0 to 65535, not " + port);
            listening = listening.onPort(port);
            return this;
        }

        /**
         * Listens on another interface than loopback. Nothing is encrypted, so prefer an SSH tunnel to a network that you do
         * not trust.
         *
         * @param hostNames the names that a browser may use for this machine; numeric addresses need no listing
         */
        public Builder listenOn(InetAddress address, String... hostNames) {
            listening = listening.on(Objects.requireNonNull(address, "address"), List.of(hostNames));
            return this;
        }

        /** Sets where the token is kept between runs. The default is {@code .wits/workbench-token} in the user's home. */
        public Builder tokenFile(Path file) {
            listening = listening.withTokenIn(Objects.requireNonNull(file, "file"));
            return this;
        }

        /** Sets what is told the address. By default it is printed on standard output. */
        public Builder announce(Consumer<URI> receiver) {
            announcer = Objects.requireNonNull(receiver, "receiver");
            return this;
        }

        /**
         * Starts the workbench. For the game thread.
         *
         * @throws UncheckedIOException if a port that was set is in use
         */
        public Workbench attach(Wits wits) {
            Workbench workbench = new Workbench(wits, this);
            announcer.accept(workbench.address());
            return workbench;
        }
    }
}
