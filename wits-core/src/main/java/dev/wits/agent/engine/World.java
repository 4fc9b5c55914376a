package dev.wits.agent.engine;

import dev.wits.agent.Provider;
import dev.wits.agent.WorldProvider;
import dev.wits.domain.WorldState;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The world providers of one runtime. */
final class World {
    /** A world provider. One whose answer is the same for all keeps that until the next round of observations. */
    final class Member extends Source implements WorldProvider {
        private final @Nullable Recording answer;
        private long answeredIn = -1;

        /** Its place in the order added. */
        final long serial = edition;

        Member(Provider<?> provider) {
            super(provider);
            answer = provider.isSameForAll() ? new Recording() : null;
        }

        boolean belongsTo(World world) {
            return World.this.equals(world);
        }

        Recording ask(LiveAgent<?> observer, Recording spare) {
            if (answer == null || answer.isOpen()) return spare.record(this, observer, null, null);
            if (answeredIn != moment) answer.record(this, observer, null, null);
            answeredIn = moment;
            return answer;
        }

        @Override
        public void remove() {
            crowd.host.checkThread();
            if (!removed) gaps++;
            removed = true;
            edition++;
        }
    }

    /** Each in the order added. Those removed stay until a tick closes the gaps, so an observation can go by index. */
    final List<Member> shared = new ArrayList<>();

    final List<Member> personal = new ArrayList<>();

    /** Changes whenever what the shared providers say together may have. */
    long edition;

    private final Crowd crowd;
    private int gaps;
    private long moment;

    World(Crowd crowd) {
        this.crowd = crowd;
    }

    WorldProvider add(Provider<?> provider) {
        Member member = new Member(provider);
        edition++;
        (member.answer == null ? personal : shared).add(member);
        crowd.worldGained(member, size() == 1);
        return member;
    }

    int size() {
        return shared.size() + personal.size();
    }

    boolean concerns(WorldState state) {
        return Stream.concat(shared.stream(), personal.stream()).anyMatch(member -> member.concerns(state));
    }

    /** Has shared providers asked anew. */
    void moveOn() {
        moment++;
        edition++;
    }

    /** Forgets removed providers, once they are enough to pay for the pass. Not during an observation. */
    void closeGaps() {
        if (gaps == 0 || gaps * 8 < size()) return;
        shared.removeIf(member -> member.removed);
        personal.removeIf(member -> member.removed);
        gaps = 0;
    }
}
