package dev.fewest.sokoban;

import com.google.auto.service.AutoService;
import dev.fewest.api.InstanceFile;
import dev.fewest.api.InstanceLines;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Source;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** Sokoban: push every box onto a goal, one box at a time, and never pull. */
@AutoService(Puzzle.class)
public final class SokobanPuzzle implements Puzzle {
    private static final Option METRIC = Option.choice(
                    "metric", "What is counted: every step of the player, or only the pushes.", "moves", "pushes")
            .withDefault("moves");

    /** The solved states are listed, for searches that run backwards, if they hold no more boxes in all. */
    private static final int MOST_LISTED = 1 << 17;

    @Override
    public String name() {
        return "sokoban";
    }

    @Override
    public String description() {
        return "Push each box $ onto a goal; levels are XSB, with rows on lines or between bars.";
    }

    @Override
    public String moveNotation() {
        return "LURD: l, u, r and d step left, up, right and down, and a capital pushes a box.";
    }

    @Override
    public List<Option> options() {
        return List.of(METRIC);
    }

    @Override
    public List<Source> examples() {
        return List.of(
                Source.of("######|#@___#|#_$$_#|#_._.#|######"),
                Source.of("######|#_.__#|#_$*_#|#_#@_#|#____#|######").withOption(METRIC, "pushes"));
    }

    @Override
    public Problem parse(Source source) {
        boolean pushes = source.options().choice(METRIC).equals("pushes");
        Level level = LevelText.read(source.text());
        Warehouse warehouse = new Warehouse(level);
        SokobanRules rules = pushes ? new PushRules(warehouse) : new StepRules(warehouse);
        Bounds bounds = new Bounds(warehouse);
        Problem.Builder problem = Problem.builder(this, source.withText(level.oneLine()), rules)
                .start(warehouse.start())
                .goal(warehouse::isSolved);
        if (warehouse.boxes() == warehouse.goals().length && warehouse.inside() * warehouse.boxes() <= MOST_LISTED) {
            problem.goals(warehouse.solvedStates());
        }
        return problem.predecessors(rules)
                .heuristics(bounds.heuristics())
                .solvability(bounds::solvability)
                .validStates(rules::isValid)
                .picture(state -> LevelPicture.of(warehouse.levelAt(state)))
                .build();
    }

    @Override
    public void split(InstanceFile file, Options options) {
        new PackSplitter(new InstanceLines(file)).split();
    }

    @Override
    public Optional<Source> random(RandomGenerator random, Options options) {
        return Optional.of(Source.of(Layouts.random(random).oneLine(), options));
    }

    @Override
    public Optional<Source> mutate(Problem problem, RandomGenerator random) {
        Source source = problem.source();
        return Optional.of(source.withText(
                Layouts.changed(LevelText.read(source.text()), random).oneLine()));
    }
}
