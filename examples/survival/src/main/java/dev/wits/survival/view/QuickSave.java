package dev.wits.survival.view;

import dev.wits.survival.Game;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Saves to one file and loads from it, and tells the player for a moment how that went. */
final class QuickSave {
    private static final long NOTICE_NANOS = TimeUnit.SECONDS.toNanos(4);

    private final Game game;
    private final Path file;
    private @Nullable String notice;
    private long noticeSince;

    QuickSave(Game game, Path file) {
        this.game = game;
        this.file = file;
    }

    void save() {
        try {
            game.save(file);
            tell("Saved to " + file.getFileName());
        } catch (IOException e) {
            tell("Cannot save to " + file.getFileName() + ": " + e.getMessage());
        }
    }

    void load() {
        try {
            game.load(file);
            tell("Loaded " + file.getFileName());
        } catch (IOException e) {
            tell("Cannot load " + file.getFileName() + ": " + e.getMessage());
        }
    }

    Optional<String> notice() {
        return System.nanoTime() - noticeSince < NOTICE_NANOS ? Optional.ofNullable(notice) : Optional.empty();
    }

    private void tell(String text) {
        notice = text;
        noticeSince = System.nanoTime();
    }
}
