package dev.fewest.app.output;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import me.tongfei.progressbar.DefaultProgressBarRenderer;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import me.tongfei.progressbar.ProgressState;
import org.jspecify.annotations.Nullable;

/** Redraws the line of progress a few times a second. It stands apart so that short runs never load the library. */
final class ProgressLine {
    /** What the line shows, and where. */
    interface Model {
        /** The share of the work that is done; -1 if unknown. */
        double share();

        /** The time until {@link #share} is whole, at the pace so far. */
        Optional<Duration> timeLeft();

        /** What is going on, in words. */
        String details();

        void draw(String text);
    }

    private static final int STEPS = 1000;
    private static final int BAR_AND_TIMES_WIDTH = 40;
    private static final int REDRAW_MILLIS = 200;

    private final Model display;
    private volatile @Nullable ProgressBar bar;

    ProgressLine(Model display, Duration elapsed) {
        this.display = display;
        bar = new ProgressBarBuilder()
                .setInitialMax(STEPS)
                .startsFrom(0, elapsed)
                .continuousUpdate()
                .setUpdateIntervalMillis(REDRAW_MILLIS)
                .setRenderer(new Renderer())
                .setConsumer(new DelegatingProgressBarConsumer(display::draw, BAR_AND_TIMES_WIDTH))
                .build();
    }

    void close() {
        Optional.ofNullable(bar).ifPresent(ProgressBar::close);
    }

    private final class Renderer extends DefaultProgressBarRenderer {
        Renderer() {
            super(ProgressBarStyle.ASCII, "", 1, false, null, ChronoUnit.SECONDS, true, state -> display.timeLeft());
        }

        @Override
        public String render(ProgressState state, int width) {
            double share = display.share();
            ProgressBar drawn = bar;
            if (share < 0 || drawn == null) {
                return state.getTotalElapsed().toSeconds() + " s: " + display.details();
            }
            drawn.stepTo((long) (Math.min(1, share) * STEPS));
            return super.render(state, width).strip().replace("]  (", "] (") + " " + display.details();
        }

        /** The steps are only thousandths, so counting them would mislead. */
        @Override
        protected String ratio(ProgressState state) {
            return "";
        }
    }
}
