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
     * Does the work. It may throw {@link InputException} or {@link PluginException}; the user reads the message.
     *
     * @return how the run ends, unless something worse was {@linkplain Invocation#record recorded}
     */
    Exit run(Invocation call);
}
