package dev.fewest.check;

import dev.fewest.api.Source;
import java.util.Optional;

/**
 * A broken law, with the smallest case that was found to break it.
 *
 * @param law the law's name, such as "admissible"
 * @param statement the law, as a sentence
 * @param detail what the plugin did
 * @param instance the instance on which it did so, if there is one
 * @param state the state at which it did so, in the puzzle's own spelling, if there is one
 * @param command a command for a POSIX shell that shows the failure again
 */
public record Failure(
        String law,
        String statement,
        String detail,
        Optional<Source> instance,
        Optional<String> state,
        String command) {
    @Override
    public String toString() {
        return law + ": " + statement
                + instance.map(source -> "\n  instance:  " + source).orElse("")
                + state.map(printed -> "\n  state:     " + printed).orElse("")
                + "\n  found:     " + detail
                + "\n  reproduce: " + command;
    }
}
