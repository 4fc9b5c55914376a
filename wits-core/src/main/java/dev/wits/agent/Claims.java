package dev.wits.agent;

import java.util.List;
import java.util.Optional;

/**
 * Who has reserved which game object. Steps, goals, tasks and the game's own code share them, so two workers never walk
 * to one apple.
 *
 * <p>Things and holders are told apart by {@code equals}. The holder of an agent's claims is its actor. One
 * holder's claims on a thing take one place.
 */
public interface Claims {
    /** Claims a thing for one holder alone. */
    default Optional<Claim> claim(Object thing, Object holder) {
        return claim(thing, holder, 1);
    }

    /** Claims one of a thing's places, if it is {@linkplain #isFree free}. */
    Optional<Claim> claim(Object thing, Object holder, int holders);

    /** Returns whether the holder has a place, or could take one within this limit and those of the present claims. */
    boolean isFree(Object thing, Object holder, int holders);

    /** Returns those who hold a thing, earliest first. */
    List<Object> holders(Object thing);

    /** Returns how much of something at a thing is {@linkplain Target#reserved(Object, int, java.util.function.ToIntFunction) reserved}, by anyone. */
    int reserved(Object thing, Object what);

    /** Returns how many claims are held. */
    int count();

    /** One holder's claim on one thing. */
    interface Claim {
        /** Ends it. Twice is as once. */
        void release();
    }
}
