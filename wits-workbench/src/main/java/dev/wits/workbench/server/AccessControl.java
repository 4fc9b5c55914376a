package dev.wits.workbench.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.net.InetSocketAddress;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/**
 * Decides who may ask: the token's owner, from the workbench's own page.
 *
 * <p>Another program may take the port when this server ends, and an open page then talks to that. So a page sends the token
 * only as it opens, and trades it for a {@link Pass}. There is no cookie, which a browser would send to any such program.
 */
final class AccessControl {
    /**
     * What a page holds in place of the token.
     *
     * @param session lets it in, until this server ends
     * @param key is never sent. With it the page recognises the next server on this port, and works out that one's session.
     */
    record Pass(String session, String key) {}

    /** Shows that the server has the key. */
    record Proof(String run, String signature) {}

    private static final String BEARER = "Bearer ";
    private static final int BASE_BYTES = 8;
    private static final Pattern PORT = Pattern.compile(":\\d{1,5}$");
    private static final Pattern NUMERIC_HOST = Pattern.compile("\\d{1,3}(\\.\\d{1,3}){3}|\\[[0-9a-f:.]+]");

    private final String token;
    private final String run;
    private final Pass pass;
    private final String base;
    private final boolean loopback;
    private final Set<String> hosts = new HashSet<>(Set.of("localhost", "127.0.0.1", "[::1]"));

    AccessControl(String token, String run, InetSocketAddress bound, List<String> otherHosts) {
        this.token = token;
        this.run = run;
        // With a key for each port, a program on the old port cannot pass the page's questions on to a game on another.
        String key = sign(token, "key " + bound.getAddress().getHostAddress() + " " + bound.getPort());
        pass = new Pass(sign(key, "session " + run), key);
        base = baseFor(token);
        loopback = bound.getAddress().isLoopbackAddress();
        otherHosts.forEach(host -> hosts.add(host.toLowerCase(Locale.ROOT)));
    }

    /** Returns the path and the query of the address to open. */
    String entrance() {
        return base + "?token=" + token;
    }

    Pass pass() {
        return pass;
    }

    Proof prove(String nonce) {
        return new Proof(run, sign(pass.key(), "server " + run + " " + nonce));
    }

    /**
     * Returns what a request asks for, as a path below the base, or throws a {@link HttpException}. The page's own files
     * and the server's proof hold nothing of the game, and need no credential.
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
        String path = exchange.getRequestURI().getRawPath();
        boolean isOpen = !path.startsWith(base + "api/") || path.equals(base + "api/proof");
        if (!path.startsWith(base) || !credentialOf(exchange).map(this::isValid).orElse(isOpen)) {
            throw new HttpException(
                    401, "The token is missing or wrong. Open the whole address that the workbench printed.");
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

    private static Optional<String> credentialOf(HttpExchange exchange) {
        return Request.parameter(exchange.getRequestURI(), "token")
                .or(() -> Optional.ofNullable(exchange.getRequestHeaders().getFirst("Authorization"))
                        .filter(header -> header.startsWith(BEARER))
                        .map(header -> header.substring(BEARER.length())));
    }

    private boolean isValid(String given) {
        return Stream.of(token, pass.session())
                .anyMatch(valid -> MessageDigest.isEqual(valid.getBytes(UTF_8), given.getBytes(UTF_8)));
    }

    private static String sign(String key, String message) {
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(key.getBytes(UTF_8), "HmacSHA256"));
            return HexFormat.of().formatHex(mac.doFinal(message.getBytes(UTF_8)));
        } catch (GeneralSecurityException e) {
            throw new AssertionError("Every Java platform has HmacSHA256", e);
        }
    }
}
