package dev.wits.files.edit;

import dev.wits.files.LoadException;
import dev.wits.files.Problem;
import dev.wits.files.syntax.Messages;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Says why an edit was not made. Every file is as it was. */
public final class EditException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** What kind of thing stood in the way. */
    public enum Reason {
        /** The edit, or the domain that it would give, is not valid. */
        INVALID,
        /** The file has changed since it was read. */
        CHANGED_ON_DISK,
        /** The way that the file is written would make the edit change something else, as an alias does. */
        UNSAFE,
        /** The disk refused: the file is read-only, say, or the disk is full. */
        NOT_WRITTEN
    }

    private final Reason reason;

    EditException(Reason reason, String message) {
        super(message);
        this.reason = reason;
    }

    static EditException invalid(String message) {
        return new EditException(Reason.INVALID, message);
    }

    static EditException changedOnDisk(String file) {
        return new EditException(Reason.CHANGED_ON_DISK, file + " has changed on disk since it was read");
    }

    static EditException brokenOnDisk(LoadException cause) {
        return new EditException(Reason.CHANGED_ON_DISK, "the files on disk have errors:\n" + cause.getMessage());
    }

    /** Runs a part of an edit, and turns what builders and loaders refuse into a refusal of the edit. */
    static <T> T refusing(Supplier<T> work) {
        try {
            return work.get();
        } catch (IllegalArgumentException e) {
            throw invalid(Messages.reason(e));
        } catch (LoadException e) {
            // Positions are left out, as they refer to a text that is never written.
            throw invalid(e.problems().stream().map(Problem::message).distinct().collect(Collectors.joining("\n")));
        }
    }

    /** Returns what kind of thing stood in the way. */
    public Reason reason() {
        return reason;
    }
}
