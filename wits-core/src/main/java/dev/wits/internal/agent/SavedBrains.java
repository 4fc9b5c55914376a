package dev.wits.internal.agent;

import dev.wits.agent.Brain;
import dev.wits.internal.agent.binding.BoundBrain;
import dev.wits.internal.agent.binding.BrainLayout;
import dev.wits.internal.runtime.Restoring;
import dev.wits.internal.runtime.Saving;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The brains of one save. Agents name theirs by its place here, and it is written after them and read before them. */
final class SavedBrains {
    /** While writing. */
    final Map<BoundBrain, Integer> places = new LinkedHashMap<>();

    // Agents of one brain mostly come together.
    private @Nullable BoundBrain lastPlaced;
    private int lastPlace;
    private @Nullable String lastName;
    private @Nullable Brain<?> lastFound;

    /** While reading. */
    final List<BrainLayout> layouts = new ArrayList<>();

    /** The restored agents, and those by number once that is needed. */
    private final List<LiveAgent<?>> agents = new ArrayList<>();

    /** Those of them that may never have joined the runtime. */
    final List<LiveAgent<?>> unjoined = new ArrayList<>();

    private final Map<Long, LiveAgent<?>> byNumber = new HashMap<>();

    /** What the mapping has answered. A crowd has few brains. */
    private final Map<String, Optional<Brain<?>>> found = new HashMap<>();

    final AgentOrder order = new AgentOrder();

    private final Function<String, @Nullable Brain<?>> mapping;
    private final Function<String, @Nullable Brain<?>> plainFinder = this::find;

    SavedBrains(Function<String, @Nullable Brain<?>> mapping) {
        this.mapping = mapping;
    }

    static SavedBrains of(Saving saving) {
        return saving.shared(SavedBrains.class, SavedBrains::missing);
    }

    static SavedBrains of(Restoring restoring) {
        return restoring.shared(SavedBrains.class, SavedBrains::missing);
    }

    private static SavedBrains missing() {
        throw new IllegalStateException("the save has not begun");
    }

    int placeOf(BoundBrain brain) {
        if (!brain.equals(lastPlaced)) {
            lastPlace = places.computeIfAbsent(brain, added -> places.size());
            lastPlaced = brain;
        }
        return lastPlace;
    }

    @Nullable
    Brain<?> find(String name) {
        if (!name.equals(lastName)) {
            lastFound = found.computeIfAbsent(name, unused -> Optional.ofNullable(mapping.apply(name)))
                    .orElse(null);
            lastName = name;
        }
        return lastFound;
    }

    /** Returns what finds a brain by name, for an agent whose tree knows one without the mapping, or for any other. */
    Function<String, @Nullable Brain<?>> finder(@Nullable Brain<?> known) {
        return known == null ? plainFinder : name -> known.name().equals(name) ? known : find(name);
    }

    void noteRead(LiveAgent<?> agent) {
        agents.add(agent);
        unjoined.add(agent);
    }

    void noteJoined(LiveAgent<?> agent) {
        if (!unjoined.isEmpty() && agent.equals(unjoined.get(unjoined.size() - 1)))
            unjoined.remove(unjoined.size() - 1);
    }

    /** Call it once every agent has been read. */
    @Nullable
    LiveAgent<?> agent(long number) {
        if (byNumber.isEmpty()) agents.forEach(agent -> byNumber.put(agent.number(), agent));
        return byNumber.get(number);
    }

    /** Refuses a brain that could not be found again. */
    void checkIsFound(Brain<?> brain) {
        Brain<?> named = find(brain.name());
        if (named == null)
            throw new IllegalArgumentException("the mapping finds no brain named '" + brain.name() + "'");
        if (!named.equals(brain))
            throw new IllegalArgumentException("the mapping finds another brain named '" + brain.name()
                    + "'; give each its own name, with named(...)");
    }
}
