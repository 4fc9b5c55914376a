package dev.wits.files.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wits.domain.Domain;
import dev.wits.files.Position;
import dev.wits.files.disk.SandboxedFiles;
import dev.wits.files.edit.EditException.Reason;
import dev.wits.files.patch.Patcher;
import dev.wits.files.patch.Shape;
import dev.wits.files.patch.Shape.Entry;
import dev.wits.files.patch.UnsafePatchException;
import dev.wits.files.syntax.Messages;
import dev.wits.names.Names;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/** The files that one edit would write, in the order of writing. */
final class PendingWrites {
    /** The most characters in a new name. */
    private static final int LONGEST_NAME = 200;

    final Map<String, byte[]> created = new LinkedHashMap<>();
    final Map<String, byte[]> changed = new LinkedHashMap<>();

    private final SandboxedFiles disk;
    private final Snapshot snapshot;
    private final String stamp;
    private final boolean isFolder;

    PendingWrites(SandboxedFiles disk, Snapshot snapshot, String stamp) {
        this.disk = disk;
        this.snapshot = snapshot;
        this.stamp = stamp;
        this.isFolder = !snapshot.mainFile().equals(disk.location());
    }

    Domain domain() {
        return snapshot.loaded().domain();
    }

    /** Gives an action, a goal or a cost model a shape. */
    void change(Section section, String name, Shape body) {
        String normal = Names.normalise(name);
        Object part = section.find(domain(), normal)
                .orElseThrow(() -> EditException.invalid("'" + name + "' is not " + section.noun + " of this domain"));
        Position position = snapshot.loaded()
                .positionOfPart(part)
                .orElseThrow(() -> EditException.invalid("the game's code adds '" + name + "', so no file has it"));
        patch(position.file(), isFolder ? body : within(section, normal, body));
    }

    void add(Section section, String typed, Shape body) {
        String name = newName(section, typed);
        if (!isFolder) patch(snapshot.mainFile(), within(section, name, body));
        else if (section == Section.FACTS) patch(snapshot.mainFile(), Shape.including(new Entry(name, body)));
        else create(section, name, body);
    }

    private String newName(Section section, String typed) {
        if (typed.isBlank()) throw EditException.invalid(section.noun + " needs a name");
        if (typed.length() > LONGEST_NAME) {
            throw EditException.invalid("a new name has at most " + LONGEST_NAME + " characters");
        }
        String name = section == Section.FACTS ? Names.word(section.noun, typed) : Names.normalise(typed);
        if (section.find(domain(), name).isPresent()) {
            throw EditException.invalid("there is already " + section.noun + " named '" + name + "'");
        }
        return name;
    }

    private void create(Section section, String name, Shape body) {
        String folder = disk.location() + "/" + section.folder;
        String stem;
        try {
            stem = FileNames.stemFor(name, disk.list(folder));
        } catch (IOException e) {
            throw new EditException(Reason.NOT_WRITTEN, folder + " cannot be read: " + Messages.reason(e));
        }
        Shape content = body;
        if (!stem.equals(name)) {
            if (!(body instanceof Shape.Entries fields)) {
                throw EditException.invalid("a cost model is named after its file, and '" + name
                        + "' cannot name a file there on every system; try '" + stem + "'");
            }
            Stream<Entry> named =
                    Stream.concat(Stream.of(new Entry("name", Shape.name(name))), fields.entries().stream());
            content = new Shape.Entries(named.toList(), false);
        }
        String newline = Patcher.newlineOf(new EncodedText(snapshot.bytesOf(snapshot.mainFile())).text);
        created.put(
                folder + "/" + stem + ".yaml", Patcher.write(content, newline).getBytes(UTF_8));
    }

    private static Shape within(Section section, String name, Shape body) {
        return Shape.including(new Entry(section.key, Shape.including(new Entry(name, body))));
    }

    private void patch(String file, Shape shape) {
        byte[] original = snapshot.bytesOf(file);
        if (!SandboxedFiles.stampOf(original).equals(stamp)) throw changedOnDisk(file);
        EncodedText encoded = new EncodedText(changed.getOrDefault(file, original));
        try {
            String patched = Patcher.patch(encoded.text, shape);
            if (!patched.equals(encoded.text)) changed.put(file, encoded.with(patched));
        } catch (UnsafePatchException e) {
            throw new EditException(Reason.UNSAFE, file + ":" + e.line() + ": " + e.getMessage());
        }
    }

    static EditException changedOnDisk(String file) {
        return new EditException(Reason.CHANGED_ON_DISK, file + " has changed on disk since it was read");
    }
}
