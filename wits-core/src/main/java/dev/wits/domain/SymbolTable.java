package dev.wits.domain;

import dev.wits.names.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A domain's things of one kind, by unique name and in declared order. */
final class SymbolTable<T> {
    /** Normalising leaves at least one in so many chars. */
    private static final int MOST_SHRINKAGE = 8;

    private final String kind;
    private final int limit;
    private final Map<String, T> byName = new LinkedHashMap<>();
    private final List<T> inOrder = new ArrayList<>();
    private int longest;

    SymbolTable(String kind, int limit) {
        this.kind = kind;
        this.limit = limit;
    }

    <S extends T> S add(String name, S thing) {
        if (byName.containsKey(name)) {
            throw new IllegalArgumentException("two " + kind + "s are named '" + name + "'; rename one");
        }
        if (byName.size() == limit) {
            throw new IllegalArgumentException("a domain has at most " + limit + " " + kind + "s");
        }
        byName.put(name, thing);
        inOrder.add(thing);
        longest = Math.max(longest, name.length());
        return thing;
    }

    Optional<T> find(String name) {
        T exact = byName.get(name);
        // A save may give one huge text as many names, and normalising reads it all each time.
        boolean mayMatch = exact == null && name.length() / MOST_SHRINKAGE <= longest;
        return Optional.ofNullable(mayMatch ? byName.get(Names.normalise(name)) : exact);
    }

    /** Finds by a name that is normalised already, and allocates nothing. */
    @Nullable
    T exactly(String name) {
        return byName.get(name);
    }

    T get(String name) {
        return get(name, "");
    }

    /** Takes what to advise if the name is unknown, and like no other. */
    T get(String name, String advice) {
        return find(name).orElseThrow(() -> {
            String suggestion = Names.suggestion(name, byName.keySet());
            return new IllegalArgumentException(
                    "the domain has no " + kind + " '" + name + "'" + (suggestion.isEmpty() ? advice : suggestion));
        });
    }

    T at(int position) {
        return inOrder.get(position);
    }

    int size() {
        return byName.size();
    }

    List<T> list() {
        return List.copyOf(inOrder);
    }
}
