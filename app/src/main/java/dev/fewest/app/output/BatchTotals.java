package dev.fewest.app.output;

import dev.fewest.host.Status;
import java.util.EnumMap;
import java.util.Map;
import java.util.OptionalLong;

/** Counts a batch's answers, for its closing line. */
public final class BatchTotals {
    private final Map<Status, Long> statuses = new EnumMap<>(Status.class);
    private long instances;
    private long mismatches;
    private long matches;

    /** Counts an outcome; its distance is empty if it has none. */
    public void add(Outcome outcome, Status status, OptionalLong distance) {
        statuses.put(status, statuses.getOrDefault(status, 0L) + 1);
        instances++;
        matches += distance.isPresent() && outcome.reading().isExpected(distance.getAsLong()) ? 1 : 0;
        mismatches += outcome.exit() == Exit.MISMATCH ? 1 : 0;
    }

    /** Prints the line, unless it would only repeat a single answer. */
    public void print(Output output) {
        if (instances < 2 && matches == 0) {
            return;
        }
        Text line = Text.of(Spelling.count(instances, "instance"));
        String separator = ": ";
        for (Map.Entry<Status, Long> count : statuses.entrySet()) {
            Status status = count.getKey();
            line.add(separator).add(Tone.of(status), Spelling.grouped(count.getValue()) + " " + status.label());
            separator = ", ";
        }
        if (matches > 0) {
            line.add("; ").add(Tone.GOOD, Spelling.grouped(matches) + " as expected");
        }
        if (mismatches > 0) {
            line.add("; ").add(Tone.BAD, Spelling.grouped(mismatches) + " not as expected");
        }
        output.line("");
        output.line(line);
    }
}
