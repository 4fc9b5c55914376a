package dev.wits.agent;

import java.util.Optional;

/** A goal that the game has told an agent to pursue. For the game thread only. */
public interface Order {
    /** Returns the goal's name. */
    String goal();

    /** Returns the subject that was given, if any. */
    Optional<Object> subject();

    /** Has it compete with the agent's goals at this priority, instead of coming above them all. */
    Order priority(double priority);

    /** Returns how far it has come. */
    Status status();

    /** Returns the status in words, with what was in the way if it had no plan. */
    String explain();

    /** Ends it, and stops its step. One that has ended stays as it is. */
    void cancel();

    /** How far an order has come. {@code toString} says it in words. */
    enum Status {
        /** It waits for earlier orders, a higher goal or its plan. */
        WAITING("it is waiting"),
        /** Its goal is the one in hand. */
        RUNNING("it is being carried out"),
        /** Its goal was met. */
        DONE("it is done"),
        /** No plan was found. */
        NO_PLAN("it has no plan"),
        /** The ways that there were have failed. */
        FAILED("its steps failed"),
        /** Its goal is not valid, or is gone from the domain. */
        INVALID("its goal is not valid"),
        /** Its subject was lost. */
        SUBJECT_LOST("its subject was lost"),
        /** A later order took its place. */
        REPLACED("another order replaced it"),
        /** The game cancelled it, or removed the agent. */
        CANCELLED("it was cancelled");

        private final String words;

        Status(String words) {
            this.words = words;
        }

        /** Returns whether the order has ended. */
        public boolean hasEnded() {
            return this != WAITING && this != RUNNING;
        }

        @Override
        public String toString() {
            return words;
        }
    }
}
