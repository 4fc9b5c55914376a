package dev.wits.files.tree;

import dev.wits.blackboard.Key;
import java.util.List;

/**
 * The fields of one of the game's own nodes or decorators, its kind's field included. Asking for one that is missing,
 * or is something else, reports that at its line and leaves the maker.
 */
public abstract class Settings {
    /** For the loader. */
    protected Settings() {}

    /** Returns whether a field is written. */
    public abstract boolean has(String field);

    /** Returns a finite number. */
    public abstract double number(String field);

    /** Returns a list of finite numbers. */
    public abstract List<Double> numbers(String field);

    /** Returns true or false. */
    public abstract boolean flag(String field);

    /** Returns text. */
    public abstract String text(String field);

    /** Returns the declared key that a field names. */
    public abstract Key<?> key(String field);
}
