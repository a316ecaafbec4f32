package dev.fewest.app.solve;

/** Prints answers in one format. One thread calls it at a time. */
interface AnswerPrinter {
    /** Prints an instance's answer; with {@code --all}, after its solutions. */
    void print(Answer answer);

    /** Prints one of the solutions that {@code --all} lists. */
    default void printOneOfAll(Answer answer) {
        print(answer);
    }

    /** Ends the output. */
    default void finish() {}
}
