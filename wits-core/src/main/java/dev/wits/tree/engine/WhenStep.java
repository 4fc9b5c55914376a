package dev.wits.tree.engine;

import dev.wits.blackboard.Key;
import dev.wits.blackboard.Keys;
import dev.wits.internal.blackboard.Clauses;
import dev.wits.internal.blackboard.LastSeen;
import dev.wits.tree.Decoration;
import java.util.List;

/** A condition on the blackboard. */
final class WhenStep extends ConditionStep {
    private final Clauses clauses;
    final List<Key<?>> keys;

    /** Holds a {@link LastSeen} for each key, with {@code notify: value}. */
    private final int notesSlot;

    WhenStep(Site site, Decoration<?> decoration, Decoration.When rule, Layers layers, Keys ownKeys) {
        super(site, decoration, layers);
        clauses = new Clauses(rule.clauses(), ownKeys);
        keys = rule.clauses().stream()
                .flatMap(clause -> clause.keys().stream())
                .distinct()
                .toList();
        notesSlot = rule.onValue() ? site.objectSlot() : NONE;
    }

    @Override
    boolean passes(Machine machine) {
        try {
            return clauses.holdOn(machine.board());
        } catch (Throwable thrown) {
            // From the equals method of a game's object.
            machine.report(this, thrown);
            return false;
        }
    }

    @Override
    boolean isCode() {
        return false;
    }

    @Override
    boolean valueDiffers(Machine machine) {
        if (notesSlot == NONE) return false;
        try {
            for (LastSeen note : notes(machine)) {
                if (note.differs()) return true;
            }
        } catch (Throwable thrown) {
            machine.report(this, thrown);
        }
        return false;
    }

    @Override
    void noteValues(Machine machine) {
        if (notesSlot == NONE) return;
        try {
            for (LastSeen note : notes(machine)) note.note();
        } catch (RuntimeException thrown) {
            // The game has taken the key off its board.
            machine.report(this, thrown);
        }
    }

    private LastSeen[] notes(Machine machine) {
        if (machine.objects[notesSlot] instanceof LastSeen[] notes) return notes;
        LastSeen[] notes =
                keys.stream().map(key -> new LastSeen(machine.board(), key)).toArray(LastSeen[]::new);
        machine.objects[notesSlot] = notes;
        return notes;
    }
}
