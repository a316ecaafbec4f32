package dev.fewest.host.input;

import dev.fewest.api.InputException;
import dev.fewest.api.InstanceFile;
import dev.fewest.api.Options;
import dev.fewest.api.Source;
import dev.fewest.api.limit.SearchStopped;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Has a puzzle find the instances in a file that is not a table. */
final class Splitter implements InstanceFile {
    private final Lines lines;
    private final Options options;
    private final Consumer<Instance> instances;
    private long lineNumber;
    private long unclaimed;
    private volatile boolean waiting;
    private volatile boolean heard;
    private volatile boolean over;

    private Splitter(Lines lines, Options options, Consumer<Instance> instances) {
        this.lines = lines;
        this.options = options;
        this.instances = instances;
    }

    static void split(InstanceReader reader, Lines lines, Consumer<Instance> instances) {
        Splitter file = new Splitter(lines, reader.sharedOptions(), instances);
        Supplier<Boolean> split = () -> reader.fewest().call(reader.puzzle(), () -> {
            reader.puzzle().split(file, file.options);
            return true;
        });
        try {
            reader.waits().forPuzzle(reader, "split " + lines.name(), 0, split, file::isMoving);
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
        if (unclaimed > Lines.LONGEST_INSTANCE) {
            throw new InputException("an instance is over the limit of 64 million characters: check where it ends");
        }
        return line.text();
    }

    @Override
    public boolean isPaused() {
        return lines.isPaused();
    }

    @Override
    public long lineNumber() {
        return lineNumber;
    }

    @Override
    public void found(long line, String text) {
        found(line, "", text);
    }

    @Override
    public void found(long line, String id, String text) {
        handOn(Instance.at(line, id, Source.of(text, options)));
    }

    @Override
    public void refuse(long line, String text, String reason) {
        handOn(Instance.at(line, "", Source.of(text, options)).refused(reason));
    }

    private void handOn(Instance instance) {
        unclaimed = 0;
        enter();
        try {
            instances.accept(instance);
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
