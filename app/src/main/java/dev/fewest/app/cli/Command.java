package dev.fewest.app.cli;

import dev.fewest.api.InputException;
import dev.fewest.host.PluginException;
import java.util.List;
import java.util.Optional;

/** One command of the command line. A new one is made for each run. */
public interface Command {
    /** Its flags and its help. */
    Usage usage();

    /** Which of the operands names a puzzle, whose options then become flags; -1 if none does. */
    default int puzzleAt(List<String> operands) {
        return -1;
    }

    /** The flag that may name the puzzle where no operand does. */
    default Optional<Flag> puzzleFlag() {
        return Optional.empty();
    }

    /**
     * Does the work. It may throw {@link InputException} or {@link PluginException}; the user reads the message.
     *
     * @return how the run ends, unless something worse was {@linkplain Invocation#record recorded}
     */
    Exit run(Invocation call);
}
