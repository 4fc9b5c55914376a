package dev.wits.workbench.server;

/** What one open page is told. All its calls are on that page's own thread, which may block for as long as it likes. */
public interface Feed {
    /** Sends whatever is new. It is called when the server is woken, and at least once a second. */
    void poll(Client client);

    /** The page has gone. */
    default void closed() {}
}
