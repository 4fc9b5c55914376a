package dev.wits.internal.agent.sensing;

import dev.wits.agent.Provider;
import dev.wits.domain.WorldState;
import dev.wits.internal.runtime.Host;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The world providers of one runtime. */
final class WorldProviders {
    /** Each in the order added. Those removed stay until a tick closes the gaps, so an observation can go by index. */
    final List<ProviderSource> shared = new ArrayList<>();

    final List<ProviderSource> personal = new ArrayList<>();

    /** Shared providers are asked once a round. The version changes whenever what they say together may have. */
    long round;

    long version;

    private final Host host;
    private int gaps;

    WorldProviders(Host host) {
        this.host = host;
    }

    ProviderSource add(Provider<?> provider) {
        ProviderSource source = new ProviderSource(provider, this);
        version++;
        (source.sharedAnswer == null ? personal : shared).add(source);
        return source;
    }

    void noteRemoval(ProviderSource source) {
        host.checkThread();
        if (!source.removed) gaps++;
        version++;
    }

    int size() {
        return shared.size() + personal.size();
    }

    boolean concerns(WorldState state) {
        return Stream.concat(shared.stream(), personal.stream()).anyMatch(source -> source.concerns(state));
    }

    void beginRound() {
        round++;
        version++;
    }

    /** Forgets removed providers, once they are enough to pay for the pass. Not during an observation. */
    void closeGaps() {
        if (gaps == 0 || gaps * 8 < size()) return;
        shared.removeIf(source -> source.removed);
        personal.removeIf(source -> source.removed);
        gaps = 0;
    }
}
