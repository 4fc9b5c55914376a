package dev.wits.workbench.server;

/** Thrown by a route to answer with an HTTP status, and a message that the page shows to the user. */
public final class HttpException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int status;

    /** Refuses with a status, such as 404 or 409. */
    public HttpException(int status, String message) {
        super(message, null, false, false);
        this.status = status;
    }

    /** Returns the HTTP status. */
    public int status() {
        return status;
    }
}
