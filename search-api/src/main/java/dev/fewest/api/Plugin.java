package dev.fewest.api;

import java.util.List;

/**
 * What puzzles, engines, heuristic providers and encoders have in common. A plugin is a public class with a public constructor that takes
 * nothing, found by {@link java.util.ServiceLoader}. One instance serves all threads.
 */
public interface Plugin {
    /** The name that users type: lower-case letters, digits and hyphens. */
    String name();

    /** One sentence for {@code fewest list} and the help. */
    default String description() {
        return "";
    }

    /** The options that this plugin reads. Each becomes a flag, a settings key and, for a puzzle, a column. */
    default List<Option> options() {
        return List.of();
    }
}
