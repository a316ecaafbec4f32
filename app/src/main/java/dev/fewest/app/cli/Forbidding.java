package dev.fewest.app.cli;

import dev.fewest.api.InputException;
import dev.fewest.api.Problem;
import dev.fewest.app.output.Output;
import dev.fewest.host.Fewest;
import dev.fewest.host.PluginException;
import dev.fewest.host.forbid.ForbiddenMoves;
import dev.fewest.host.input.Reading;
import dev.fewest.host.internal.text.ShellWords;
import java.util.List;
import java.util.stream.Stream;

/** {@code --forbid}, for all the instances of one run. */
final class Forbidding {
    private final ForbiddenMoves forbidden;
    private volatile boolean used;

    Forbidding(List<String> globs) {
        forbidden = ForbiddenMoves.of(globs);
    }

    Reading apply(Reading reading, Fewest fewest) {
        if (reading.problem().isEmpty()) {
            return reading;
        }
        used = true;
        Problem whole = reading.problem().get();
        try {
            return Reading.of(reading.instance(), fewest.call(whole.puzzle(), () -> forbidden.from(whole)));
        } catch (PluginException failure) {
            return Reading.failed(reading.instance(), failure);
        }
    }

    /**
     * A slip in a glob would pass for a level that can be won without the move. A list of names is surely one, and fails
     * the run. Any other glob may be for a move that never came up.
     */
    void reportUnmatched(Output output) {
        for (String glob : used ? forbidden.unmatched() : List.<String>of()) {
            String flag = "--forbid " + ShellWords.quote(glob);
            if (Stream.of(glob.split("[,\\s]+", -1)).anyMatch(forbidden::hasPermitted)) {
                throw new InputException(flag + " forbade nothing, so the results above are not without those moves:"
                        + " give each name to a --forbid of its own");
            }
            output.warn(flag + " matched no move that came up: give one whole name or"
                    + " glob to each --forbid, spelt as in a solution");
        }
    }
}
