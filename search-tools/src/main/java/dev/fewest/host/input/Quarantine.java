package dev.fewest.host.input;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Source;
import dev.fewest.host.PluginException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Holds back a file's bad instances until its first good one. A file in another format, or a table for another puzzle,
 * has none, and gets one message in place of a result for each line.
 */
final class Quarantine {
    private static final int FEWEST_FOR_A_FORMAT = 3;
    private static final int MOST_HELD = 1000;
    private static final int MOST_CHARACTERS_HELD = 8_000_000;
    private static final int LONGEST_EXAMPLE = 200;

    private final InstanceReader reader;
    private final String file;
    private final boolean table;
    private final Consumer<Instance> instances;
    private final List<Instance> held = new ArrayList<>();
    private long heldLength;
    private boolean lifted;

    Quarantine(InstanceReader reader, String file, boolean table, Consumer<Instance> instances) {
        this.reader = reader;
        this.file = file;
        this.table = table;
        this.instances = instances;
    }

    void add(Instance instance) {
        if (lifted) {
            instances.accept(instance);
            return;
        }
        Instance known = table ? instance : instance.parsedAs(reader.parse(instance));
        held.add(known);
        heldLength += instance.source().text().length();
        boolean foreign = table
                ? String.valueOf(instance.refusal()).startsWith(TableReader.OTHER_PUZZLE)
                : InstanceReader.isInvalid(reader.parse(known));
        if (!foreign || heldLength > MOST_CHARACTERS_HELD) {
            lift();
        } else if (held.size() == MOST_HELD) {
            finish();
        }
    }

    void finish() {
        if (held.size() < (table ? 1 : FEWEST_FOR_A_FORMAT)) {
            lift();
            return;
        }
        Reading first = reader.parse(held.get(0));
        long line = first.instance().line().orElse(0);
        if (table) {
            throw new InputException(file + ":" + line + ": " + first.reason());
        }
        Optional<String> example = example();
        if (example.isPresent() && failsAlike(first, example.get())) {
            throw new InputException(first.reason());
        }
        throw new InputException(
                file + " is not in a format that " + reader.puzzle().name() + " reads (line " + line
                        + ": " + first.reason() + "). It reads "
                        + example.map(text -> "instances such as '" + Excerpt.of(text, LONGEST_EXAMPLE) + "', or ")
                                .orElse("")
                        + "a table with a column 'instance'");
    }

    /** If the puzzle's own example does, the fault is in an option, such as a file of rules, and not in this file. */
    private boolean failsAlike(Reading failed, String text) {
        Reading other = reader.parse(Instance.of("", failed.instance().source().withText(text)));
        return InstanceReader.isInvalid(other) && other.reason().equals(failed.reason());
    }

    private void lift() {
        lifted = true;
        held.forEach(instances);
        held.clear();
    }

    private Optional<String> example() {
        Puzzle puzzle = reader.puzzle();
        try {
            List<Source> examples = reader.fewest().call(puzzle, () -> List.copyOf(puzzle.examples()));
            return examples.stream().findFirst().map(Source::text);
        } catch (PluginException | InputException hasNone) {
            return Optional.empty();
        }
    }
}
