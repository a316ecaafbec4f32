package dev.fewest.app.solve;

import dev.fewest.app.output.DetailLines;
import dev.fewest.app.output.Output;
import dev.fewest.app.output.ProgressDisplay;
import dev.fewest.app.output.Text;
import dev.fewest.app.output.Tone;
import dev.fewest.host.Progress;
import dev.fewest.host.Request;
import dev.fewest.host.Solution;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Prints each better solution of one long search on a terminal, on a line that stays, so that it can be copied while the
 * proof goes on. A quick search prints none, and nor does a batch, whose table they would break up.
 */
final class BestSoFar {
    private static final Duration PAUSE = Duration.ofSeconds(1);

    private final Output output;
    private final ProgressDisplay display;
    private final AtomicReference<@Nullable Solution> unshown = new AtomicReference<>();
    private volatile Duration due = PAUSE;

    private BestSoFar(Output output, ProgressDisplay display) {
        this.output = output;
        this.display = display;
    }

    /** The request for one search, with listeners if there is a terminal to show them. */
    static Request watching(Request request, Output output, ProgressDisplay display) {
        if (!output.showsProgress()) {
            return request;
        }
        BestSoFar best = new BestSoFar(output, display);
        return request.withSolutionListener(best.unshown::set).withProgress(best::searching);
    }

    private void searching(Progress progress) {
        display.searching(progress);
        Solution solution =
                progress.elapsed().compareTo(due) >= 0 && display.isAlone() ? unshown.getAndSet(null) : null;
        if (solution != null) {
            due = progress.elapsed().plus(PAUSE);
            output.aside(Text.of(Tone.FAINT, "best so far: ")
                    .add(Tone.STRONG, DetailLines.length(solution, progress.costScale()))
                    .add(
                            Tone.FAINT,
                            " (none costs less than " + progress.costScale().print(progress.lowerBound()) + "): ")
                    .add(DetailLines.brief(DetailLines.moves(solution.moves()))));
        }
    }
}
