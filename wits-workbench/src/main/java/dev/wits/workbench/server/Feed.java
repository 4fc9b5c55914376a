package dev.wits.workbench.server;

/** What one open page is told. Its calls come one at a time, on threads that may block for as long as they like. */
public interface Feed {
    /** Sends whatever is new. It is called when the server is woken, and at least once a second. */
    void poll(Client client);

    /** The page has gone. */
    default void closed() {}
}
