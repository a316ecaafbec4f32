package dev.fewest.psvn;

import com.google.auto.service.AutoService;
import dev.fewest.api.InputException;
import dev.fewest.api.InstanceFile;
import dev.fewest.api.InstanceLines;
import dev.fewest.api.InstanceLines.Line;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Source;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** Any state space that is written in PSVN, the language of production systems on vectors. */
@AutoService(Puzzle.class)
public final class PsvnPuzzle implements Puzzle {
    private static final Option RULES = Option.file("rules", "The domains, rules and goals: a PSVN file.");
    private static final int MOST_FILES = 32;

    /** The installation has this file too; the help and the checks may run anywhere. */
    private static final String RIVER = """
            # A farmer rows a wolf, a goat and a cabbage across a river, one at a time.
            # He never leaves the goat with either of the others.
            DOMAIN bank 2  near far

            4  bank bank bank bank  # farmer, wolf, goat, cabbage

            near -    near -    => far  -    far  -     LABEL take-goat
            far  -    far  -    => near -    near -     LABEL bring-goat
            near near far  -    => far  far  -    -     LABEL take-wolf
            near near near far  => far  far  -    -     LABEL take-wolf
            far  far  near -    => near near -    -     LABEL bring-wolf
            far  far  far  near => near near -    -     LABEL bring-wolf
            near -    far  near => far  -    -    far   LABEL take-cabbage
            near far  near near => far  -    -    far   LABEL take-cabbage
            far  -    near far  => near -    -    near  LABEL bring-cabbage
            far  near far  far  => near -    -    near  LABEL bring-cabbage
            near near far  near => far  -    -    -     LABEL go
            near far  near far  => far  -    -    -     LABEL go
            far  near far  near => near -    -    -     LABEL return
            far  far  near far  => near -    -    -     LABEL return

            GOAL far far far far
            """;

    private final Map<Options, PsvnModel> models = new HashMap<>();

    @Override
    public String name() {
        return "psvn";
    }

    @Override
    public String description() {
        return "Any state space from a PSVN file; an instance is a state's values, between spaces.";
    }

    @Override
    public String moveNotation() {
        return "A move is the label of a rule, with the values that it chooses after colons if it branches.";
    }

    @Override
    public List<Option> options() {
        return List.of(RULES);
    }

    @Override
    public List<Source> examples() {
        return List.of(
                Source.of("near near near near", Options.none().withFile(RULES.name(), "examples/river.psvn", RIVER)));
    }

    @Override
    public Problem parse(Source source) {
        return model(source.options()).problem(this, source);
    }

    @Override
    public void split(InstanceFile file, Options options) {
        InstanceLines lines = new InstanceLines(file, "(?<![^\\s\\h])[#;]");
        for (Line line = lines.next(); line != null; line = lines.next()) {
            if (new Tokens("", line.text()).skip("DOMAIN") || line.text().contains(" => ")) {
                throw new InputException("this is a rule file: give it to --rules, and states here, one a line");
            }
            // A value may be spelt as 12:30 is, so an id has a space after it.
            lines.found(line.text().matches("\\d+\\p{Punct}\\h.*") ? line.withId() : line);
        }
    }

    @Override
    public Optional<Source> random(RandomGenerator random, Options options) {
        Options whole = options.isSet(RULES) ? options : examples().get(0).options();
        return Optional.of(Source.of(model(whole).random(this, random), whole));
    }

    /** A batch reads its rule file once, and shares what is derived from it. */
    private synchronized PsvnModel model(Options options) {
        if (models.size() == MOST_FILES && !models.containsKey(options)) {
            models.clear();
        }
        return models.computeIfAbsent(
                options,
                key -> new PsvnModel(key.text(RULES), key.contents(RULES).orElseThrow()));
    }
}
