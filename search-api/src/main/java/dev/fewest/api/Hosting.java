package dev.fewest.api;

import java.util.function.UnaryOperator;

/**
 * What only a host does to a problem. It is no part of the API, and may change in any release.
 *
 * @hidden
 */
@SuppressWarnings("InvalidBlockTag") // Javadoc knows the tag, but Error Prone does not.
public final class Hosting {
    private Hosting() {}

    /** The problem with more abilities, which last for one search: {@link Problem#toBuilder()} leaves them out. */
    public static Problem prepare(Problem problem, UnaryOperator<Problem.Builder> additions) {
        return problem.preparedBy(additions);
    }

    /**
     * The problem as the work of a puzzle that had another make it. Otherwise commands, keys and other processes would
     * take it for the inner puzzle's own.
     */
    public static Problem wrap(Problem problem, Puzzle wrapper, Source read) {
        return problem.wrappedBy(wrapper, read);
    }
}
