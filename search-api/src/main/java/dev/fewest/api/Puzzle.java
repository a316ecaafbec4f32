package dev.fewest.api;

import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * A kind of puzzle: turns text into a {@link Problem}. Register it with {@code @AutoService(Puzzle.class)}.
 *
 * <p>{@code fewest new puzzle NAME} writes a whole example, and {@code fewest check puzzle NAME} tests the laws that
 * this package states.
 */
public interface Puzzle extends Plugin {
    /**
     * Reads one instance. Where the text itself sets an option, the text wins; build the problem with a source that
     * says so, since answers show {@link Problem#source()}.
     *
     * @throws InputException if the text or an option is wrong
     */
    Problem parse(Source source);

    /** One or more small instances, for the help and for {@code fewest check}. */
    List<Source> examples();

    /** One sentence that says how moves are spelt, for someone who meets their names; empty if there is none. */
    default String moveNotation() {
        return "";
    }

    /**
     * Finds the instances in a file that is not a table. By default each line that is not blank is one, and nothing is
     * a comment.
     *
     * @throws InputException if the file is in a format that the puzzle does not read; the message shows one that it does
     */
    default void split(InstanceFile file, Options options) {
        for (String line = file.nextLine(); line != null; line = file.nextLine()) {
            if (!line.isBlank()) {
                file.found(file.lineNumber(), line.strip());
            }
        }
    }

    /**
     * Whether a table that begins with these cells, and has no column {@code instance}, is a format of this puzzle's
     * own, such as a list of edges. If so it goes to {@link #split}.
     */
    default boolean readsTable(List<String> firstRow) {
        return false;
    }

    /**
     * A random instance that keeps the options which are set, or empty if this puzzle makes none. It depends on
     * {@code random} and {@code options} alone, and may be unsolvable.
     */
    default Optional<Source> random(RandomGenerator random, Options options) {
        return Optional.empty();
    }

    /**
     * An instance like this problem's whose layout differs a little, as by one piece more or one wall less, or empty if
     * this puzzle changes no layouts. It depends on {@code problem} and {@code random} alone. It may be unsolvable, be
     * refused by {@link #parse} or, where a try comes to nothing, be the same.
     */
    default Optional<Source> mutate(Problem problem, RandomGenerator random) {
        return Optional.empty();
    }
}
