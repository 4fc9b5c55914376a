package dev.wits.save;

import java.io.IOException;

/** A save cannot be written, or cannot be read. The message says why, and the runtime is as it was. */
public final class SaveException extends IOException {
    private static final long serialVersionUID = 1;

    /** Takes the reason, and the exception behind it. */
    public SaveException(String message, Throwable cause) {
        super(message, cause);
    }
}
