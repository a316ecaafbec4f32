package dev.fewest.app.view;

import dev.fewest.app.output.Output;
import dev.fewest.app.output.Spelling;
import dev.fewest.app.output.Text;
import dev.fewest.app.output.Tone;
import dev.fewest.host.Status;
import java.util.EnumMap;
import java.util.Map;

/** Counts a batch's answers, for its closing line. */
public final class BatchTotals {
    private final Map<Status, Long> statuses = new EnumMap<>(Status.class);
    private long instances;
    private long mismatches;
    private long matches;

    public void add(Status status, boolean asExpected, boolean mismatch) {
        statuses.put(status, statuses.getOrDefault(status, 0L) + 1);
        instances++;
        matches += asExpected ? 1 : 0;
        mismatches += mismatch ? 1 : 0;
    }

    /** Prints the line, unless it would only repeat a single answer. */
    public void print(Output output) {
        if (instances < 2 && matches == 0) {
            return;
        }
        Text line = Text.of(Spelling.count(instances, "instance"));
        String separator = ": ";
        for (Map.Entry<Status, Long> status : statuses.entrySet()) {
            line.add(separator)
                    .add(
                            Tone.of(status.getKey()),
                            Spelling.grouped(status.getValue()) + " "
                                    + status.getKey().label());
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
