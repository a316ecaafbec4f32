package dev.fewest.app.input;

import dev.fewest.api.InputException;
import dev.fewest.api.InstanceFile;
import dev.fewest.api.Options;
import dev.fewest.api.limit.SearchStopped;
import dev.fewest.app.cli.Invocation;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Has a puzzle find the instances in a file that is not a table. */
final class Splitter implements InstanceFile {
    private static final int LONGEST_INSTANCE = 64_000_000;

    private final Lines lines;
    private final Options options;
    private final Consumer<Entry> entries;
    private long lineNumber;
    private long unclaimed;
    private volatile boolean waiting;
    private volatile boolean heard;
    private volatile boolean over;

    private Splitter(Lines lines, Options options, Consumer<Entry> entries) {
        this.lines = lines;
        this.options = options;
        this.entries = entries;
    }

    static void split(Invocation call, Lines lines, Consumer<Entry> entries) {
        Splitter file = new Splitter(lines, call.puzzleOptions(), entries);
        Supplier<Boolean> split = () -> call.fewest().call(call.puzzle(), () -> {
            call.puzzle().split(file, file.options);
            return true;
        });
        try {
            Patience.call(call, "split " + lines.name(), split, file::isMoving);
        } catch (InputException e) {
            String message = String.valueOf(e.getMessage());
            throw message.contains(lines.name())
                    ? e
                    : new InputException(lines.name() + ":" + file.lineNumber + ": " + message, e);
        } finally {
            file.over = true;
        }
    }

    @Override
    public @Nullable String nextLine() {
        Lines.Line line;
        enter();
        try {
            line = lines.next();
        } finally {
            waiting = false;
        }
        if (line == null) {
            return null;
        }
        lineNumber = line.number();
        unclaimed += line.text().length() + 1;
        if (unclaimed > LONGEST_INSTANCE) {
            throw new InputException("an instance is over the limit of 64 million characters: check where it ends");
        }
        return line.text();
    }

    @Override
    public long lineNumber() {
        return lineNumber;
    }

    @Override
    public void found(long line, String text) {
        handOn(Entry.of(line, text, options));
    }

    @Override
    public void refuse(long line, String text, String reason) {
        handOn(Entry.of(line, text, options).refused(reason));
    }

    private void handOn(Entry entry) {
        unclaimed = 0;
        enter();
        try {
            entries.accept(entry);
        } finally {
            waiting = false;
        }
    }

    private void enter() {
        if (over) {
            throw new SearchStopped("the file is no longer being read");
        }
        waiting = true;
        heard = true;
    }

    /** Whether the puzzle is waiting for us, or has called since this was last asked. */
    private boolean isMoving() {
        boolean moving = waiting || heard;
        heard = false;
        return moving;
    }
}
