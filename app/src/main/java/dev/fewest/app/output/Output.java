package dev.fewest.app.output;

import dev.fewest.host.Cancellation;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a run gives out: standard output and standard error, in UTF-8 and a whole line at a time, and how it ends.
 * Threads may share it.
 *
 * <p>Writing never throws. When standard output fails, the run is cancelled and the rest is dropped.
 */
public final class Output {
    private static final String ERASE_LINE = "\r\033[K";
    private static final long LULL_NANOS = 100_000_000;

    /** A stream, whether it leads to a terminal, and whether it takes colour. */
    public record Channel(OutputStream stream, boolean terminal, boolean colour) {}

    private final Cancellation cancellation;
    private volatile Channel out;
    private volatile Channel err;
    private volatile @Nullable IOException failure;
    private Exit exit = Exit.OK;
    private String lastFault = "";
    private boolean statusShown;
    private long wroteAt = System.nanoTime();

    public Output(Channel out, Channel err, Cancellation cancellation) {
        this.out = out;
        this.err = err;
        this.cancellation = cancellation;
    }

    /** Turns colour on or off, wherever the streams lead. */
    public void forceColour(boolean colour) {
        out = new Channel(out.stream(), out.terminal(), colour);
        err = new Channel(err.stream(), err.terminal(), colour);
    }

    /** Prints a line of results. */
    public void line(String text) {
        line(Text.of(text));
    }

    /** Prints a line of results. */
    public void line(Text text) {
        verbatim(text.render(out.colour()) + "\n");
    }

    /** Prints results that are already safe, line ends and all. */
    public synchronized void verbatim(String text) {
        if (failure != null) {
            return;
        }
        // A pipe may end on the same terminal. But erasing for each line of a flood would hide the status for good.
        long now = System.nanoTime();
        if (out.terminal() || now - wroteAt > LULL_NANOS) {
            status("");
        }
        wroteAt = now;
        try {
            write(out, text);
        } catch (IOException e) {
            failure = e;
            cancellation.cancel();
        }
    }

    /** Says on standard error why something could not be done. */
    public void error(String message) {
        aside(Text.of(Tone.BAD, "fewest: ").add(message));
    }

    /** As {@link #error}, for what fails the run. A fault that recurs with each instance is told once. */
    public synchronized void fail(String message) {
        record(Exit.FAILURE);
        if (!message.equals(lastFault)) {
            error(message);
        }
        lastFault = message;
    }

    /** Notes how one part of the run ended. */
    public synchronized void record(Exit part) {
        exit = exit.and(part);
    }

    /** The worst that has been recorded. */
    public synchronized Exit exit() {
        return exit;
    }

    /** Whether Ctrl-C was pressed, or nobody reads the results any more. */
    public boolean isCancelled() {
        return cancellation.isCancelled();
    }

    /** Says on standard error what the user may not have intended. */
    public void warn(String message) {
        aside(Text.of(Tone.DOUBTFUL, "fewest: warning: ").add(message));
    }

    /** Says on standard error what the user may like to know. */
    public void note(String message) {
        aside(Text.of(Tone.FAINT, "fewest: ").add(message));
    }

    /** Prints a line on standard error. */
    public synchronized void aside(Text text) {
        status("");
        writeAside(text.render(err.colour()) + "\n");
    }

    /** Shows a line at the foot of the terminal until anything else is printed; an empty one removes it. */
    synchronized void status(String line) {
        if (statusShown || !line.isEmpty()) {
            // Wrapping is off while the line is drawn, or a narrow terminal would keep the first part of it.
            writeAside(line.isEmpty() ? ERASE_LINE : ERASE_LINE + "\033[?7l" + Text.visible(line) + "\033[?7h\r");
            statusShown = !line.isEmpty();
        }
    }

    /** Whether results go to a terminal. */
    public boolean isTerminal() {
        return out.terminal();
    }

    /** Whether results may be coloured. */
    public boolean hasColour() {
        return out.colour();
    }

    /** Whether standard error can show progress. */
    public boolean showsProgress() {
        return err.terminal();
    }

    /** Why standard output stopped taking results, if it did. */
    public Optional<IOException> failure() {
        return Optional.ofNullable(failure);
    }

    private void writeAside(String text) {
        try {
            write(err, text);
        } catch (IOException e) {
            // Nowhere is left to complain, and the results may still be wanted.
            err = new Channel(OutputStream.nullOutputStream(), false, false);
        }
    }

    private static void write(Channel channel, String text) throws IOException {
        channel.stream().write(text.getBytes(StandardCharsets.UTF_8));
        channel.stream().flush();
    }
}
