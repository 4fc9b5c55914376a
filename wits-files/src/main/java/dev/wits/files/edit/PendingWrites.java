package dev.wits.files.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wits.domain.Domain;
import dev.wits.files.disk.SandboxedFiles;
import dev.wits.files.edit.EditException.Reason;
import dev.wits.files.patch.Patcher;
import dev.wits.files.patch.Shape;
import dev.wits.files.patch.Shape.Entry;
import dev.wits.files.patch.YamlText;
import dev.wits.files.syntax.Messages;
import dev.wits.names.Names;
import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files that one edit would write, in the order of writing. */
final class PendingWrites {
    /** The most characters in a new name. */
    private static final int LONGEST_NAME = 200;

    private final Map<String, FileChange> changes = new LinkedHashMap<>();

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

    List<FileChange> changes() {
        return changes.values().stream()
                .filter(change -> !Arrays.equals(change.before(), change.after()))
                .toList();
    }

    /** Where a part's value is written. The path is empty if it has a file to itself. */
    record Place(String file, List<String> path) {}

    /** Returns where a part is written, unless the game's code adds it. */
    Optional<Place> placeOf(Section section, String name) {
        String normal = Names.normalise(name);
        Object part = section.find(domain(), normal)
                .orElseThrow(() -> EditException.invalid("'" + name + "' is not " + section.noun + " of this domain"));
        List<String> path =
                !isFolder ? List.of(section.key, normal) : section == Section.FACTS ? List.of(normal) : List.of();
        return snapshot.loaded().positionOfPart(part).map(position -> new Place(position.file(), path));
    }

    /** Returns where the part that the user has seen is written. */
    Place subject(Section section, String name) {
        Place place = placeOf(section, name)
                .orElseThrow(() -> EditException.invalid("the game's code adds '" + name + "', so no file has it"));
        requireSeen(place.file());
        return place;
    }

    /** Gives a part a shape. */
    void change(Section section, String name, Shape body) {
        patch(subject(section, name), body);
    }

    void patch(Place place, Shape body) {
        edit(place.file(), text -> text.patch(place.path(), body));
    }

    void add(Section section, String typed, Shape body) {
        String name = newName(section, typed);
        if (isFolder && section != Section.FACTS) {
            create(section, name, body);
            return;
        }
        requireSeen(snapshot.mainFile());
        Shape entry = Shape.including(new Entry(name, body));
        patch(
                new Place(snapshot.mainFile(), List.of()),
                isFolder ? entry : Shape.including(new Entry(section.key, entry)));
    }

    void delete(Place place) {
        if (place.path().isEmpty()) write(place.file(), null);
        else edit(place.file(), text -> text.remove(place.path()));
    }

    /** Renames a part's declaration. A file that is named after it is renamed too, where the name allows. */
    void rename(Section section, Place place, String name) {
        if (!place.path().isEmpty()) {
            edit(place.file(), text -> text.rename(place.path(), name));
            return;
        }
        byte[] content = bytesOf(place.file());
        boolean namedInside = new YamlText(new EncodedText(content).text)
                .scalarAt(List.of("name"))
                .isPresent();
        if (namedInside || !stemFor(section, name).equals(name)) {
            patch(place, Shape.including(new Entry("name", Shape.name(name))));
            return;
        }
        write(fileFor(section, name) + place.file().substring(place.file().lastIndexOf('.')), content);
        write(place.file(), null);
    }

    String newName(Section section, String typed) {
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

    private String stemFor(Section section, String name) {
        String folder = disk.location() + "/" + section.folder;
        String stem;
        try {
            stem = FileNames.stemFor(name, disk.list(folder));
        } catch (IOException e) {
            throw new EditException(Reason.NOT_WRITTEN, folder + " cannot be read: " + Messages.reason(e));
        }
        if (section == Section.COST_MODELS && !stem.equals(name)) {
            throw EditException.invalid("a cost model is named after its file, and '" + name
                    + "' cannot name a file there on every system; try '" + stem + "'");
        }
        return stem;
    }

    private String fileFor(Section section, String stem) {
        return disk.location() + "/" + section.folder + "/" + stem;
    }

    private void create(Section section, String name, Shape body) {
        String stem = stemFor(section, name);
        Shape content = body;
        if (!stem.equals(name) && body instanceof Shape.Entries fields) {
            Stream<Entry> named =
                    Stream.concat(Stream.of(new Entry("name", Shape.name(name))), fields.entries().stream());
            content = new Shape.Entries(named.toList(), false);
        }
        String newline = Patcher.newlineOf(new EncodedText(snapshot.bytesOf(snapshot.mainFile())).text);
        write(fileFor(section, stem) + ".yaml", Patcher.write(content, newline).getBytes(UTF_8));
    }

    void edit(String file, Consumer<YamlText> edit) {
        write(file, new EncodedText(bytesOf(file)).edited(file, edit));
    }

    private byte[] bytesOf(String file) {
        FileChange earlier = changes.get(file);
        return earlier == null ? snapshot.bytesOf(file) : Objects.requireNonNull(earlier.after());
    }

    private void write(String file, byte @Nullable [] content) {
        changes.put(file, new FileChange(file, snapshot.has(file) ? snapshot.bytesOf(file) : null, content));
    }

    private void requireSeen(String file) {
        if (!SandboxedFiles.stampOf(snapshot.bytesOf(file)).equals(stamp)) throw EditException.changedOnDisk(file);
    }
}
