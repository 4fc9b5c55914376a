package dev.wits.internal.claims;

import dev.wits.agent.Claims;
import dev.wits.internal.runtime.Restoring;
import dev.wits.internal.runtime.Saving;
import dev.wits.internal.save.SaveReader;
import dev.wits.save.Restored;
import java.util.ArrayList;
import java.util.List;

/** The share of a whole save that holds the claims which the game itself has made. Agents and trees save their own. */
public final class GameClaims {
    private GameClaims() {}

    public static void write(Saving saving) {
        for (ClaimRegistry.Hold hold : ((ClaimRegistry) saving.host.part(Claims.class)).ofTheGame) {
            saving.about("a claim of the game's", null);
            saving.out.writeObject(hold.thing);
            saving.out.writeObject(hold.holder);
            saving.out.writeInt(hold.most);
        }
    }

    /** Ends the game's claims, and makes those that are left in a reader. */
    public static List<Restored.Claimed> replace(SaveReader in, Restoring restoring) {
        ClaimRegistry registry = (ClaimRegistry) restoring.host.part(Claims.class);
        List.copyOf(registry.ofTheGame).forEach(Claims.Claim::release);
        List<Restored.Claimed> claims = new ArrayList<>();
        restoring.about("the game's claims");
        try {
            while (in.hasMore()) {
                String part =
                        "on '" + (in.peekId() != null ? in.peekId() : in.copy().readObject()) + "'";
                Object thing = in.readObject();
                Object holder = in.readObject();
                int most = in.readInt();
                if (thing == null || holder == null) restoring.drop(part, "the thing or its holder no longer exists");
                else
                    registry.claim(thing, holder, most)
                            .ifPresent(claim -> claims.add(new Restored.Claimed(thing, holder, claim)));
            }
        } catch (RuntimeException unfit) {
            restoring.drop(null, unfit);
        }
        return List.copyOf(claims);
    }
}
