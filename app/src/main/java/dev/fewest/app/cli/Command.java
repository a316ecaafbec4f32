package dev.fewest.app.cli;

import dev.fewest.api.InputException;
import dev.fewest.host.PluginException;
import java.util.List;

/** One command of the command line. A new one is made for each run. */
public interface Command {
    /** Its flags and its help. */
    Usage usage();

    /** Which of the operands names a puzzle, whose options then become flags; -1 if none does. */
    default int puzzleAt(List<String> operands) {
        return -1;
    }

    /**
     * Does the work, and {@linkplain Output#record records} what went amiss. It may throw {@link InputException} or
     * {@link PluginException}; the user reads the message.
     */
    void run(Invocation call);
}
