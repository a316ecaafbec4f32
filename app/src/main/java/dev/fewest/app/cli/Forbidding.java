package dev.fewest.app.cli;

import dev.fewest.api.Problem;
import dev.fewest.app.output.Output;
import dev.fewest.host.Fewest;
import dev.fewest.host.PluginException;
import dev.fewest.host.forbid.ForbiddenMoves;
import dev.fewest.host.input.Reading;
import dev.fewest.host.internal.text.ShellWords;
import java.util.List;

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

    /** A slip in a glob would pass for a level that can be won without the move. */
    void warnOfUnmatched(Output output) {
        for (String glob : used ? forbidden.unmatched() : List.<String>of()) {
            output.warn("--forbid " + ShellWords.quote(glob) + " matched no move that came up: give one whole name or"
                    + " glob to each --forbid, spelt as in a solution");
        }
    }
}
