package dev.fewest.app.output;

import dev.fewest.host.Progress;
import java.time.Duration;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Shows on a terminal's standard error how a run is going, once it has lasted a second. Threads may share it. */
public final class ProgressDisplay implements ProgressLine.Model, AutoCloseable {
    private static final long DELAY_NANOS = 1_000_000_000;

    /** A search that has said nothing for this long is taken to be over. */
    private static final long SILENCE_NANOS = 1_000_000_000;

    private final Output output;
    private final long began = System.nanoTime();
    private @Nullable ProgressLine line;
    private boolean closed;
    private long finished;
    private long finishedAt;
    private long expected;
    private @Nullable Progress search;
    private long heardAt;
    private long phaseBegan = began;
    private double phaseShare;
    private double lastShare;

    public ProgressDisplay(Output output) {
        this.output = output;
    }

    /** Takes the latest news of a search. Of several at once, one is followed until it ends. */
    public synchronized void searching(Progress progress) {
        long now = System.nanoTime();
        if (progress.equals(search) || search == null || now - heardAt > SILENCE_NANOS / 2) {
            if (!progress.equals(search) || progress.share() < lastShare || lastShare < 0) {
                phaseBegan = now;
                phaseShare = progress.share();
            }
            search = progress;
            lastShare = progress.share();
            heardAt = now;
        }
        showIfDue(now);
    }

    /** Counts one more finished piece of work, such as an instance of a batch. */
    public synchronized void finishedOne() {
        finished++;
        if (output.showsProgress()) {
            finishedAt = System.nanoTime();
            showIfDue(finishedAt);
        }
    }

    /** Whether the work is still on its first piece, and no other is known to follow. */
    public synchronized boolean isAlone() {
        return finished == 0 && expected <= 1;
    }

    /** Says how many pieces there are, where that is known. */
    public synchronized void expect(long pieces) {
        expected = pieces;
    }

    @Override
    public void close() {
        ProgressLine shown;
        synchronized (this) {
            closed = true;
            shown = line;
            output.status("");
        }
        if (shown != null) {
            shown.close();
        }
    }

    /** Draws a line, or removes it while nothing is going on, as when the run waits for the user to type. */
    @Override
    public synchronized void draw(String text) {
        long now = System.nanoTime();
        boolean busy = isSearching(now) || (finished > 1 && now - finishedAt < SILENCE_NANOS / 4);
        output.status(busy && !closed ? text : "");
    }

    /** The share of the batch that is done, or else of the search's present phase; -1 if unknown. */
    @Override
    public synchronized double share() {
        if (expected > 1) {
            return Math.min(1, (double) finished / expected);
        }
        return finished == 0 && isSearching(System.nanoTime()) ? lastShare : -1;
    }

    @Override
    public synchronized Optional<Duration> timeLeft() {
        double gained = expected > 1 ? share() : share() - phaseShare;
        long spent = System.nanoTime() - (expected > 1 ? began : phaseBegan);
        return share() < 0 || gained <= 0
                ? Optional.empty()
                : Optional.of(Duration.ofNanos((long) (spent * (1 - share()) / gained)));
    }

    @Override
    public synchronized String details() {
        StringJoiner words = new StringJoiner(", ");
        if (finished > 0 || expected > 1) {
            words.add(Spelling.grouped(finished) + (expected > 1 ? "/" + Spelling.grouped(expected) : "") + " done");
        }
        if (search != null && isSearching(System.nanoTime())) {
            String activity = search.activity();
            String lower = search.costScale().print(search.lowerBound());
            if (search.upperBound().isPresent()) {
                words.add("bounds " + lower + ".."
                        + search.costScale().print(search.upperBound().getAsLong()));
            } else if (search.lowerBound() > 0 && !activity.contains("bound")) {
                words.add("bound " + lower);
            }
            if (!activity.isEmpty() && !(search.upperBound().isPresent() && activity.startsWith("bound "))) {
                words.add(activity);
            }
            if (search.expanded() > 0) {
                words.add(rounded(1000.0
                                * search.expanded()
                                / Math.max(1, search.elapsed().toMillis())) + " states/s");
            }
            if (search.memory() > 0) {
                words.add(Spelling.bytes(search.memory()));
            }
        }
        return words.toString();
    }

    private boolean isSearching(long now) {
        return search != null && now - heardAt < SILENCE_NANOS;
    }

    private void showIfDue(long now) {
        if (line == null && !closed && output.showsProgress() && now - began >= DELAY_NANOS) {
            line = new ProgressLine(this, Duration.ofNanos(now - began));
        }
    }

    private static String rounded(double count) {
        return count < 1e6 ? Spelling.grouped(Math.round(count)) : Math.round(count / 1e5) / 10.0 + "M";
    }
}
