package dev.fewest.app.output;

import dev.fewest.host.input.Reading;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What became of one instance. */
public interface Outcome {
    Reading reading();

    /** What it makes of the run. */
    Exit exit();

    /** What is wrong, and why there is no answer; none if all is well. */
    List<String> notes();

    /** The notes on one line. */
    default String remarks() {
        return String.join("; ", notes());
    }

    /** How long its searches took. */
    default Duration elapsed() {
        return Duration.ZERO;
    }

    /** A command line that shows what is wrong again. */
    default Optional<String> command() {
        return Optional.empty();
    }

    /** Whether a search came of it, without which it is not worth an older report. */
    default boolean wasSearched() {
        return reading().problem().isPresent();
    }

    /** Those of these notes that are not empty. */
    static List<String> notes(String... notes) {
        List<String> kept = new ArrayList<>(List.of(notes));
        kept.removeAll(List.of(""));
        return kept;
    }
}
