package dev.wits.internal.runtime;

/** Receives timers, told apart by a token. So a timer is plain data: an owner, a token, a due time and a sequence number. */
public interface TimerOwner {
    void timerFired(int token);
}
