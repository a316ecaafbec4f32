package dev.fewest.twisty;

import dev.fewest.api.InstanceFile;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the file of {@code --goal}, which is written as a file of instances is. */
final class GoalFile implements InstanceFile {
    private static final int MOST_GOALS = 2048;

    private final String name;
    private final Iterator<String> lines;
    private final PositionReader reader;
    private final List<Target> targets = new ArrayList<>();
    private long lineNumber;

    private GoalFile(String name, String text, PositionReader reader) {
        this.name = name;
        this.reader = reader;
        lines = text.lines().iterator();
    }

    static List<Target> read(String name, String text, PositionReader reader) {
        GoalFile file = new GoalFile(name, text, reader);
        new ScrambleFile(file, name).split();
        if (file.targets.isEmpty()) {
            throw new Place(name, 1).fault("there is no goal here: write a pattern, a state or a scramble");
        }
        return file.targets;
    }

    @Override
    public @Nullable String nextLine() {
        if (!lines.hasNext()) {
            return null;
        }
        lineNumber++;
        return lines.next();
    }

    @Override
    public long lineNumber() {
        return lineNumber;
    }

    @Override
    public void found(long line, String text) {
        Place place = new Place(name, line);
        if (targets.size() == MOST_GOALS) {
            throw place.fault(
                    "this goal is past the limit of " + MOST_GOALS + ": merge some by making pieces identical");
        }
        targets.add(new Target(reader.read(text, place, move -> {}).position(), place));
    }

    @Override
    public void refuse(long line, String text, String reason) {
        throw new Place(name, line).fault(reason);
    }
}
