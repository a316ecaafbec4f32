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
    private final RuleFile rules;
    private final List<GoalPattern> goals = new ArrayList<>();
    private long lineNumber;

    private GoalFile(String name, String text, RuleFile rules) {
        this.name = name;
        this.rules = rules;
        lines = text.lines().iterator();
    }

    static List<GoalPattern> read(String name, String text, RuleFile rules) {
        GoalFile file = new GoalFile(name, text, rules);
        new ScrambleFile(file, name).split();
        if (file.goals.isEmpty()) {
            throw new FileLine(name, 1).fault("there is no goal here: write a pattern, a state or a scramble");
        }
        return file.goals;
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
        FileLine place = new FileLine(name, line);
        if (goals.size() == MOST_GOALS) {
            throw place.fault(
                    "this goal is past the limit of " + MOST_GOALS + ": merge some by making pieces identical");
        }
        goals.add(GoalPattern.of(new PositionReader(rules).read(text, place).position(), rules, place));
    }

    @Override
    public void refuse(long line, String text, String reason) {
        throw new FileLine(name, line).fault(reason);
    }
}
