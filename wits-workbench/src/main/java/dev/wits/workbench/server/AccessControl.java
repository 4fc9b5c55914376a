package dev.wits.workbench.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.net.InetSocketAddress;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Decides who may ask: the token's owner, from the workbench's own page.
 *
 * <p>A browser sends a cookie to every port of its host, but only for addresses under the cookie's path. So everything is
 * served under a path that no other server can guess.
 */
final class AccessControl {
    private static final String COOKIE = "wits=";
    private static final int BASE_BYTES = 8;
    private static final Pattern PORT = Pattern.compile(":\\d{1,5}$");
    private static final Pattern NUMERIC_HOST = Pattern.compile("\\d{1,3}(\\.\\d{1,3}){3}|\\[[0-9a-f:.]+]");

    private final String token;
    private final String base;
    private final boolean loopback;
    private final Set<String> hosts = new HashSet<>(Set.of("localhost", "127.0.0.1", "[::1]"));

    AccessControl(String token, InetSocketAddress bound, List<String> otherHosts) {
        this.token = token;
        base = baseFor(token);
        loopback = bound.getAddress().isLoopbackAddress();
        otherHosts.forEach(host -> hosts.add(host.toLowerCase(Locale.ROOT)));
    }

    /** Returns the path and the query of the address to open. */
    String entrance() {
        return base + "?token=" + token;
    }

    /**
     * Returns what a request asks for, as a path below the secret one, or throws a {@link HttpException}. A request with the
     * token in its address is given the cookie.
     */
    String admit(HttpExchange exchange) {
        Headers headers = exchange.getRequestHeaders();
        List<String> named = headers.getOrDefault("Host", List.of());
        if (named.size() != 1 || !isOwn(named.get(0))) {
            throw new HttpException(
                    403, "The workbench does not answer to this host name. Use the address that it printed.");
        }
        if (isFromAnotherPage(headers, named.get(0))) {
            throw new HttpException(403, "The workbench answers only its own page.");
        }
        Optional<String> given = Request.parameter(exchange.getRequestURI(), "token");
        String path = exchange.getRequestURI().getRawPath();
        if (!given.map(this::isToken).orElseGet(() -> hasCookie(headers)) || !path.startsWith(base)) {
            throw new HttpException(
                    401, "The token is missing or wrong. Open the whole address that the workbench printed.");
        }
        if (given.isPresent()) {
            exchange.getResponseHeaders()
                    .add("Set-Cookie", COOKIE + token + "; Path=" + base + "; HttpOnly; SameSite=Strict");
        }
        return path.substring(base.length() - 1);
    }

    /** It lasts as long as the token, and shows in the address bar without giving the token away. */
    private static String baseFor(String token) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(token.getBytes(UTF_8));
            return "/" + HexFormat.of().formatHex(digest, 0, BASE_BYTES) + "/";
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("Every Java platform has SHA-256", e);
        }
    }

    /** Any port will do, for tunnels. A name may have been pointed here by a stranger's DNS; a number cannot have. */
    private boolean isOwn(String hostAndPort) {
        String host = PORT.matcher(hostAndPort).replaceFirst("").toLowerCase(Locale.ROOT);
        return hosts.contains(host) || (!loopback && NUMERIC_HOST.matcher(host).matches());
    }

    private static boolean isFromAnotherPage(Headers headers, String host) {
        for (String origin : headers.getOrDefault("Origin", List.of())) {
            if (!origin.equalsIgnoreCase("http://" + host) && !origin.equalsIgnoreCase("https://" + host)) return true;
        }
        // An image or a script is fetched with no Origin, and by a page on another port as the same site.
        String site = headers.getFirst("Sec-Fetch-Site");
        return site != null && !site.equals("same-origin") && !"document".equals(headers.getFirst("Sec-Fetch-Dest"));
    }

    private boolean hasCookie(Headers headers) {
        for (String header : headers.getOrDefault("Cookie", List.of())) {
            for (String cookie : header.split(";\\s*", -1)) {
                if (cookie.startsWith(COOKIE) && isToken(cookie.substring(COOKIE.length()))) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isToken(String given) {
        return MessageDigest.isEqual(token.getBytes(UTF_8), given.getBytes(UTF_8));
    }
}
