package dev.fewest.host.input;

import dev.fewest.api.InputException;
import dev.fewest.api.InstanceFile;
import dev.fewest.api.Options;
import dev.fewest.api.Source;
import dev.fewest.api.limit.SearchStopped;
import dev.fewest.host.internal.text.TextFiles;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A file as a puzzle sees it while it finds the instances there. */
final class PuzzleFile implements InstanceFile, AutoCloseable {
    private final FileLines lines;
    private final Options options;
    private final Consumer<Instance> instances;
    private long lineNumber;
    private long unclaimed;
    private volatile boolean waiting;
    private volatile boolean heard;
    private volatile boolean over;

    PuzzleFile(FileLines lines, Options options, Consumer<Instance> instances) {
        this.lines = lines;
        this.options = options;
        this.instances = instances;
    }

    /** A puzzle that was abandoned may still be running, and must not hand over any more. */
    @Override
    public void close() {
        over = true;
    }

    @Override
    public @Nullable String nextLine() {
        FileLines.Line line;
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
        if (unclaimed > TextFiles.MOST_CHARACTERS) {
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
    boolean isMoving() {
        boolean moving = waiting || heard;
        heard = false;
        return moving;
    }
}
