package dev.fewest.app.solve;

import dev.fewest.app.output.Output;
import dev.fewest.app.output.Spelling;
import dev.fewest.app.output.Text;
import dev.fewest.app.output.Tone;
import dev.fewest.host.Status;
import java.util.EnumMap;
import java.util.Map;

/** Counts a batch's answers, for its closing line. */
final class Tally {
    private final Map<Status, Long> statuses = new EnumMap<>(Status.class);
    private long instances;
    private long mismatches;
    private long matches;

    void add(Answer answer) {
        statuses.put(answer.status(), statuses.getOrDefault(answer.status(), 0L) + 1);
        instances++;
        mismatches += answer.mismatch().isPresent() ? 1 : 0;
        matches += answer.distance().isPresent()
                        && answer.reading().isExpected(answer.distance().getAsLong())
                ? 1
                : 0;
    }

    /** Prints the line, unless it would only repeat a single answer. */
    void print(Output output) {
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
