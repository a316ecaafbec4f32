package dev.fewest.app.output;

/** Shows outcomes in one form, in input order. One thread calls it at a time. */
public interface Printer<T extends Outcome> {
    void print(T outcome);

    /** Shows what follows the last of them, such as totals. */
    default void finish() {}
}
