package dev.fewest.host.input;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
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
final class FormatCheck {
    private static final int FEWEST_FOR_A_FORMAT = 3;
    private static final int MOST_HELD = 1000;
    private static final int MOST_CHARACTERS_HELD = 8_000_000;
    private static final int LONGEST_EXAMPLE = 200;

    private final PuzzleCalls calls;
    private final String file;
    private final boolean table;
    private final Consumer<Instance> instances;
    private final List<Instance> held = new ArrayList<>();
    private long heldLength;
    private boolean passed;

    FormatCheck(PuzzleCalls calls, String file, boolean table, Consumer<Instance> instances) {
        this.calls = calls;
        this.file = file;
        this.table = table;
        this.instances = instances;
    }

    void add(Instance instance) {
        Instance known = passed || table ? instance : calls.parse(instance);
        held.add(known);
        heldLength += instance.source().text().length();
        boolean foreign = table ? known.reason().startsWith(TableReader.OTHER_PUZZLE) : known.isInvalid();
        if (passed || !foreign || heldLength > MOST_CHARACTERS_HELD) {
            pass();
        } else if (held.size() == MOST_HELD) {
            finish();
        }
    }

    void finish() {
        if (held.size() < (table ? 1 : FEWEST_FOR_A_FORMAT)) {
            pass();
            return;
        }
        Instance first = held.get(0);
        long line = first.line().orElse(0);
        if (table) {
            throw new InputException(file + ":" + line + ": " + first.reason());
        }
        Optional<Source> example = example().map(first.source()::withText);
        // If the puzzle's own example fails alike, the fault is in an option, such as a file of rules.
        if (example.isPresent()
                && calls.parse(Instance.of("", example.get())).reason().equals(first.reason())) {
            throw new InputException(first.reason());
        }
        throw new InputException(file + " is not in a format that "
                + calls.puzzle().name() + " reads (line " + line
                + ": " + first.reason() + "). It reads "
                + example.map(it -> "instances such as '" + Excerpt.of(it.text(), LONGEST_EXAMPLE) + "', or ")
                        .orElse("")
                + "a table with a column 'instance'");
    }

    private void pass() {
        passed = true;
        held.forEach(instances);
        held.clear();
    }

    private Optional<String> example() {
        try {
            return calls.fewest()
                    .call(
                            calls.puzzle(),
                            () -> calls.puzzle().examples().stream().findFirst().map(Source::text));
        } catch (PluginException | InputException hasNone) {
            return Optional.empty();
        }
    }
}
