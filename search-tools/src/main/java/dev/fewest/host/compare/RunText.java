package dev.fewest.host.compare;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Plugin;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Reads {@code "ENGINE NAME=VALUE,VALUE ..."}. */
final class RunText {
    private static final int MOST_RUNS = 1000;
    private static final String HEURISTIC = "heuristic";
    private static final String ENCODER = "encoder";

    private final Fewest fewest;
    private final String text;
    private final List<String> engines;
    private final Map<String, List<String>> lists = new LinkedHashMap<>();

    RunText(Fewest fewest, String text) {
        this.fewest = fewest;
        this.text = text;
        String[] words = text.strip().replaceAll("\\s*([=,])\\s*", "$1").split("\\s+", -1);
        if (words[0].contains("=")) {
            throw refusal("it must begin with an engine, as in 'astar heuristic=manhattan'");
        }
        engines = items(words[0].toLowerCase(Locale.ROOT));
        long runs = engines.size();
        for (String word : List.of(words).subList(1, words.length)) {
            int equals = word.indexOf('=');
            if (equals <= 0) {
                throw refusal(Excerpt.quoted(word) + " is not NAME=VALUE");
            }
            List<String> values = items(word.substring(equals + 1));
            if (lists.put(word.substring(0, equals), values) != null) {
                throw refusal("it sets " + word.substring(0, equals) + " twice; put commas between the values");
            }
            runs *= values.size();
            if (runs > MOST_RUNS) {
                throw refusal("its lists multiply to more than " + MOST_RUNS + " runs");
            }
        }
    }

    /** Each run's label and request. The last list varies fastest. */
    List<Map.Entry<String, Request>> requests(Request shared) {
        List<Map<String, String>> choices = List.of(Map.of());
        for (Map.Entry<String, List<String>> list : lists.entrySet()) {
            List<Map<String, String>> longer = new ArrayList<>();
            for (Map<String, String> choice : choices) {
                for (String value : list.getValue()) {
                    Map<String, String> next = new LinkedHashMap<>(choice);
                    next.put(list.getKey(), value);
                    longer.add(next);
                }
            }
            choices = longer;
        }
        List<Map.Entry<String, Request>> runs = new ArrayList<>();
        for (String engine : engines) {
            for (Map<String, String> choice : choices) {
                StringBuilder label = new StringBuilder(engine);
                choice.forEach((name, value) ->
                        label.append(' ').append(name).append('=').append(value));
                try {
                    runs.add(Map.entry(label.toString(), request(shared.withEngine(engine), choice)));
                } catch (InputException wrong) {
                    throw refusal(String.valueOf(wrong.getMessage()));
                }
            }
        }
        return runs;
    }

    private Request request(Request shared, Map<String, String> choice) {
        Map<String, String> values = new LinkedHashMap<>(choice);
        String heuristic = values.remove(HEURISTIC);
        String encoder = values.remove(ENCODER);
        Request request = heuristic == null ? shared : shared.withHeuristic(heuristic);
        request = encoder == null ? request : request.withEncoder(encoder);
        Options options = request.options();
        Set<String> known = new LinkedHashSet<>(List.of(HEURISTIC, ENCODER));
        for (Plugin plugin : plugins(request)) {
            Options own = Options.none();
            for (Option option : fewest.call(plugin, plugin::options)) {
                known.add(option.name());
                String value = values.get(option.name());
                own = value == null ? own : own.with(option.name(), value);
            }
            options = options.with(fewest.resolve(plugin, own));
        }
        for (String name : values.keySet()) {
            if (!known.contains(name)) {
                throw new InputException(request.engineName() + " has no option " + Excerpt.quoted(name) + ": use "
                        + String.join(", ", known));
            }
        }
        return request.withOptions(options);
    }

    /** The engine, and the heuristic and the encoder if they are named and are not the puzzle's own. */
    private List<Plugin> plugins(Request request) {
        List<Plugin> plugins = new ArrayList<>(List.of(fewest.catalog().engine(request.engineName())));
        fewest.catalog().heuristics().stream()
                .filter(provider -> provider.name().equals(request.heuristic().orElse("")))
                .forEach(plugins::add);
        fewest.catalog().encoders().stream()
                .filter(encoder -> encoder.name().equals(request.encoder().orElse("")))
                .forEach(plugins::add);
        return plugins;
    }

    private List<String> items(String list) {
        List<String> items = List.of(list.split(",", -1));
        if (items.contains("")) {
            throw refusal("a name or a value is missing; write ENGINE NAME=VALUE,VALUE");
        }
        return items;
    }

    private InputException refusal(String cause) {
        return new InputException("cannot use the run " + Excerpt.quoted(text) + ": " + cause);
    }
}
