package dev.fewest.sliding;

import dev.fewest.api.InstanceFile;
import dev.fewest.api.Options;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** A file in memory, and what a puzzle found in it. */
final class Lines implements InstanceFile {
    record Found(long line, String text, long linesRead) {}

    final List<Found> found = new ArrayList<>();
    final List<String> refusals = new ArrayList<>();
    private final Iterator<String> lines;
    private long number;

    private Lines(String text) {
        lines = text.lines().iterator();
    }

    static Lines split(String text, Options options) {
        Lines file = new Lines(text);
        new SlidingPuzzle().split(file, options);
        return file;
    }

    @Override
    public String nextLine() {
        number += lines.hasNext() ? 1 : 0;
        return lines.hasNext() ? lines.next() : null;
    }

    @Override
    public long lineNumber() {
        return number;
    }

    @Override
    public void found(long line, String text) {
        found.add(new Found(line, text, number));
    }

    @Override
    public void refuse(long line, String text, String reason) {
        refusals.add(line + ": " + reason);
    }
}
