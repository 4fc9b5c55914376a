package dev.wits.agent.engine;

/**
 * What the world's shared providers say together to the agents of one mind. The first {@link Observation} of a tick fills
 * it and the others copy it, so their cost does not grow with the providers.
 */
final class Digest {
    /** The world's edition that it holds for. */
    long edition = -1;

    int count;

    /** For each fact that a provider declares: its index, and the rest as an observation keeps it. */
    int[] facts = {};

    byte[] states = {};
    long[] values = {};
    long[] saidBy = {};

    void resize(int newCount) {
        count = newCount;
        if (count <= facts.length) return;
        facts = new int[2 * count];
        states = new byte[2 * count];
        values = new long[2 * count];
        saidBy = new long[2 * count];
    }
}
