package dev.wits.workbench.server;

import java.net.InetAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;

/**
 * Where a server listens, and for whom.
 *
 * @param address the network interface
 * @param port the only port to try, 0 for any; or none, for the usual one if it is free
 * @param hosts names that a browser may know this machine by, besides {@code localhost}
 * @param tokenFile where the token is kept between runs
 * @param timeout how long a connection may stall before it is closed
 */
public record ServerSettings(
        InetAddress address, OptionalInt port, List<String> hosts, Path tokenFile, Duration timeout) {
    /** Returns loopback, on the port in the system property {@code wits.workbench.port} or else the usual one. */
    public static ServerSettings defaults() {
        String port = System.getProperty("wits.workbench.port");
        if (port != null && !port.matches("\\d{1,5}")) {
            throw new IllegalArgumentException("wits.workbench.port must be a port's number, not '" + port + "'");
        }
        return new ServerSettings(
                InetAddress.getLoopbackAddress(),
                port == null ? OptionalInt.empty() : OptionalInt.of(Integer.parseInt(port)),
                List.of(),
                Path.of(System.getProperty("user.home"), ".wits", "workbench-token"),
                Duration.ofSeconds(20));
    }

    /** Returns these settings with the only port to try, or 0 for any. */
    public ServerSettings onPort(int only) {
        return new ServerSettings(address, OptionalInt.of(only), hosts, tokenFile, timeout);
    }

    /** Returns these settings with another interface, and its names. */
    public ServerSettings on(InetAddress other, List<String> names) {
        return new ServerSettings(other, port, List.copyOf(names), tokenFile, timeout);
    }

    /** Returns these settings with another file for the token. */
    public ServerSettings withTokenIn(Path file) {
        return new ServerSettings(address, port, hosts, file, timeout);
    }
}
