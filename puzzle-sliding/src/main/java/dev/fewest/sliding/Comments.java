package dev.fewest.sliding;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Comments run from {@code #} to the end of the line. One of them, {@code # puzzle type = snail}, sets the goal. */
final class Comments {
    private static final String SETS_GOAL = "(?is)#++\\h*+puzzle[ _-]type\\h*+[=:]";

    /** A line that is all comment, and sets no goal. */
    static final String IDLE_LINE = "^\\s*+(?!" + SETS_GOAL + ")#";

    private static final Pattern GOAL = Pattern.compile(SETS_GOAL + "([^#]*+).*+");

    private Comments() {}

    static String removedFrom(String line) {
        int start = line.indexOf('#');
        return start < 0 ? line : line.substring(0, start);
    }

    /** The name of the goal that the line's comment sets, as written. */
    static Optional<String> goalIn(String line) {
        Matcher comment = GOAL.matcher(line.substring(removedFrom(line).length()));
        return comment.matches() ? Optional.of(comment.group(1).strip()) : Optional.empty();
    }
}
