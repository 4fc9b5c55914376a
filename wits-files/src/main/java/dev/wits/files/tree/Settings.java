package dev.wits.files.tree;

import dev.wits.blackboard.Key;
import java.util.List;

/**
 * The fields of one of the game's own nodes or decorators, its kind's field included. Asking for one that is missing,
 * or is something else, reports that at its line and leaves the maker.
 */
public interface Settings {
    /** Returns whether a field is written. */
    boolean has(String field);

    /** Returns a finite number. */
    double number(String field);

    /** Returns a list of finite numbers. */
    List<Double> numbers(String field);

    /** Returns true or false. */
    boolean flag(String field);

    /** Returns text. */
    String text(String field);

    /** Returns the declared key that a field names. */
    Key<?> key(String field);
}
