package dev.fewest.app.output;

import dev.fewest.api.InputException;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Source;
import dev.fewest.host.Fewest;
import dev.fewest.host.PluginException;
import dev.fewest.host.input.Instance;
import dev.fewest.host.input.Reading;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * What text, rows and reports need to know of a run.
 *
 * @param options those that the puzzle declares
 * @param forbidden the globs of {@code --forbid}
 * @param settings the values of each flag that is set and may change an answer
 */
public record Job(
        String command,
        Fewest fewest,
        Puzzle puzzle,
        List<Option> options,
        List<String> forbidden,
        Supplier<Map<String, List<String>>> settings,
        Output output) {
    /** Runs the puzzle's code, and blames the puzzle for what it throws. */
    public <T> T call(Supplier<T> code) {
        return fewest.call(puzzle, code);
    }

    /** As {@link #call}, for code that shows an answer. If it throws, the run fails, but keeps its answers. */
    public <T> Optional<T> attempt(Supplier<T> code) {
        try {
            return Optional.of(call(code));
        } catch (PluginException | InputException failure) {
            output.fail(String.valueOf(failure.getMessage()));
            return Optional.empty();
        }
    }

    /** The options that an answer shows: the puzzle's defaults, overlaid with those that are set. */
    public Map<String, String> optionsInForce(Options set) {
        Map<String, String> inForce = new LinkedHashMap<>();
        for (Option option : options) {
            Optional<String> value = set.find(option);
            if (value.isPresent()) {
                inForce.put(option.name(), value.get());
            }
        }
        inForce.putAll(set.asMap());
        return inForce;
    }

    /** An instance without a problem, whose row only shows which fields there are. */
    public static Reading sample() {
        return Reading.failed(Instance.of("", Source.of("")), new InputException(""));
    }

    /** A row that begins with the fields {@code id}, {@code puzzle}, {@code instance} and {@code options}. */
    public Row row(Reading reading) {
        Row row = new Row()
                .put("id", reading.instance().id())
                .put("puzzle", puzzle.name())
                .put("instance", reading.source().text())
                .put("options", optionsInForce(reading.source().options()));
        return forbidden.isEmpty() ? row : row.putWords("forbid", forbidden);
    }
}
