package dev.fewest.app.output;

import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Puzzle;
import dev.fewest.host.Fewest;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a report needs to know of a run: the command, its puzzle with the options that it declares, and where to complain. */
public record Job(String command, Fewest fewest, Puzzle puzzle, List<Option> options, Output output) {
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
}
