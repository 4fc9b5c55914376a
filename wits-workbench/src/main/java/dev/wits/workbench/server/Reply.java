package dev.wits.workbench.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A whole answer to a request. */
final class Reply {
    /** It has no dot but the last, so it cannot leave the page's folder. */
    private static final Pattern FILE = Pattern.compile("(?:/assets)?/[\\w-]+\\.(\\w+)");

    private static final Map<String, String> TYPES = Map.of(
            "html",
            "text/html",
            "js",
            "text/javascript",
            "css",
            "text/css",
            "svg",
            "image/svg+xml",
            "woff2",
            "font/woff2");

    private final int status;
    private final String type;
    private final byte[] body;

    private Reply(int status, String type, byte[] body) {
        this.status = status;
        this.type = type;
        this.body = body;
    }

    static Reply json(@Nullable Object value) {
        return new Reply(200, "application/json", Json.GSON.toJson(value).getBytes(UTF_8));
    }

    static Reply text(int status, String message) {
        return new Reply(status, "text/plain", message.getBytes(UTF_8));
    }

    /** Returns one of the page's files, from the jar. */
    static Reply file(String path) throws IOException {
        Matcher name = FILE.matcher(path.equals("/") ? "/index.html" : path);
        String type = name.matches() ? TYPES.get(name.group(1)) : null;
        if (type != null) {
            try (InputStream in = Reply.class.getResourceAsStream("/dev/wits/workbench/page" + name.group())) {
                if (in != null) return new Reply(200, type, in.readAllBytes());
            }
        }
        throw new HttpException(404, "There is nothing at this address.");
    }

    void send(HttpExchange exchange) throws IOException {
        setHeaders(exchange, type);
        boolean bodiless = exchange.getRequestMethod().equals("HEAD");
        exchange.sendResponseHeaders(status, bodiless ? -1 : body.length);
        if (bodiless) return;
        exchange.getResponseBody().write(body);
        // JDK 25 buffers the answer, and loses it if the request's unread body then breaks off.
        exchange.getResponseBody().flush();
    }

    static void setHeaders(HttpExchange exchange, String type) {
        Headers headers = exchange.getResponseHeaders();
        headers.set("Content-Type", type.startsWith("text/") ? type + "; charset=utf-8" : type);
        headers.set("Cache-Control", "no-store");
        headers.set(
                "Content-Security-Policy",
                "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
                        + "base-uri 'none'; form-action 'none'; frame-ancestors 'none'");
        headers.set("Cross-Origin-Resource-Policy", "same-origin");
        headers.set("Referrer-Policy", "same-origin");
        headers.set("X-Content-Type-Options", "nosniff");
    }
}
