package dev.fewest.twisty;

import dev.fewest.api.Derivation;
import dev.fewest.api.InputException;
import dev.fewest.api.Moves;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Solvability;
import dev.fewest.api.Source;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Goal;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** All that the instances with one rule file, choice of turns and goal have in common. Threads share it. */
final class TwistyModel {
    static final Option RULES =
            Option.file("rules", "The puzzle: a .tws file or KPuzzle JSON, such as examples/3x3x3.tws.");
    static final Option TURNS = Option.of(
            "turns", "U,R,F", "The moves to search with, and their multiples; by default those that cubers count.");
    static final Option METRIC = Option.choice(
                    "metric",
                    "With htm each power of a turn costs 1; qtm has only a turn and its inverse.",
                    "htm",
                    "qtm")
            .withDefault("htm");
    static final Option GOAL = Option.file(
            "goal", "States, patterns or scrambles, any of which counts as solved; identical pieces make one partial.");
    static final Option ROTATIONS = Option.choice(
            "rotations",
            "Whether a rotated goal counts; with auto, the default, only if the turns cannot reach the goal as it stands.",
            "auto",
            "any",
            "none");

    private static final int RANDOM_WALK = 1000;

    private final RuleFile file;
    private final Turns turns;
    private final SlotEncoding encoding;
    private final DeclaredRules rules;
    private final List<Goal> goals;
    private final int[] solved;
    private final String text;
    private @Nullable SetsPicture picture;
    private @Nullable List<Goal> rotatedGoals;
    private @Nullable DeclaredRules rulesFromIllegal;

    TwistyModel(Options options) {
        FileLine top = new FileLine(options.text(RULES), 1);
        text = options.contents(RULES).orElseThrow();
        file = PositionReader.isJson(text) ? KPuzzleReader.definition(text, top) : TwsReader.read(text, top);
        boolean quarters = options.choice(METRIC).equals("qtm");
        turns = new Turns(file, options.find(TURNS).orElse(null), quarters);
        Optional<String> goalText = options.contents(GOAL);
        List<GoalPattern> patterns = goalText.isPresent()
                ? GoalFile.read(options.text(GOAL), goalText.get(), file)
                : List.of(new GoalPattern(file.solved(), file.solved(), top));
        encoding = new SlotEncoding(file, patterns, turns);
        rules = encoding.rules(true);
        goals = encoding.goals(List.of(file.moves().transform(List.of())));
        solved = encoding.encode(file.solved());
    }

    Problem problem(Puzzle puzzle, Source source) {
        PositionReader.Parsed read = new PositionReader(file).read(source.text(), FileLine.INSTANCE);
        int[] start = encoding.encode(read.position());
        boolean legal = encoding.isLegal(start);
        List<Power> scramble = read.scramble();
        Optional<List<String>> undoing = scramble == null ? Optional.empty() : turns.undo(scramble);
        boolean isSolvable = undoing.isPresent() && file.bans().isEmpty() && meets(goals, solved);
        Source shown = source.withText(scramble == null ? encoding.print(start) : read.text());
        DeclaredRules chosen = legal ? rules : rulesFromIllegal();
        List<Goal> rotated = rotatedGoalsFor(
                Problem.builder(puzzle, shown, chosen).start(start),
                source.options(),
                undoing.isPresent(),
                isSolvable || meets(goals, start));
        List<Goal> wanted = rotated.isEmpty() ? goals : rotated;
        return Problem.builder(puzzle, rotated.isEmpty() ? shown : shown.withOption(ROTATIONS, "any"), chosen)
                .start(start)
                .declaredGoals(wanted)
                .knownSolution(undoing.orElse(List.of()))
                // Knowing this spares building the group.
                .solvability(state ->
                        isSolvable && Arrays.equals(state, start) ? Solvability.solvable() : Solvability.unknown())
                .validStates(
                        state -> encoding.isWhole(state) && (!legal || encoding.isLegal(state) || meets(wanted, state)))
                .picture(state -> picture().draw(state, wanted.get(0)))
                .build();
    }

    /** Empty where the goals count only as they stand. Those that are out of reach would only weaken the tables. */
    private List<Goal> rotatedGoalsFor(
            Problem.Builder start, Options options, boolean isUnrotated, boolean isSolvable) {
        String choice = options.isSet(ROTATIONS) ? options.choice(ROTATIONS) : "auto";
        if (choice.equals("none") || (choice.equals("auto") && (isSolvable || !hasRotations()))) {
            return List.of();
        }
        boolean asItStands = choice.equals("auto") && mayReach(start, goals);
        if (asItStands && (isUnrotated || file.bans().isEmpty())) {
            return List.of();
        }
        List<Goal> open = rotatedGoals().stream()
                .filter(goal -> mayReach(start, List.of(goal)))
                .toList();
        if (asItStands && !goals.containsAll(open)) {
            throw new InputException(
                    "with Illegal, only a search can tell whether the goal or a rotation of it is in reach:"
                            + " choose --rotations any or --rotations none");
        }
        return asItStands ? List.of() : open;
    }

    private static boolean meets(List<Goal> anyOf, int[] state) {
        return anyOf.stream().anyMatch(goal -> goal.holds(state));
    }

    private static boolean mayReach(Problem.Builder start, List<Goal> anyOf) {
        Problem problem = Derivation.of(start.declaredGoals(anyOf).build());
        return problem.solvability(problem.start()).whyUnsolvable().isEmpty();
    }

    private boolean hasRotations() {
        return file.moves().all().stream().anyMatch(move -> Rotations.isRotation(move.name(), file.moves()));
    }

    private synchronized List<Goal> rotatedGoals() {
        if (rotatedGoals == null) {
            List<Transform> group = Rotations.group(file.moves());
            if (group.isEmpty()) {
                throw new InputException("the moves that are named as rotations hold the puzzle in more than "
                        + Rotations.MOST + " ways: rename those that are turns, or use --rotations none");
            }
            rotatedGoals = encoding.goals(group);
        }
        return rotatedGoals;
    }

    private synchronized SetsPicture picture() {
        if (picture == null) {
            picture = new SetsPicture(encoding.sets(), solved, text, file.firstNumber());
        }
        return picture;
    }

    private synchronized DeclaredRules rulesFromIllegal() {
        if (rulesFromIllegal == null) {
            rulesFromIllegal = encoding.rules(false);
        }
        return rulesFromIllegal;
    }

    /** A printed state: an even draw from the group if there is one, and otherwise the end of a long walk. */
    String random(RandomGenerator random) {
        List<int[]> goalStates =
                Derivation.states(goals.subList(0, 1), rules.shape(), 1).orElse(List.of());
        int[] state = goalStates.isEmpty() ? solved : goalStates.get(0);
        Optional<int[]> drawn = Derivation.shuffle(rules, state, random);
        if (drawn.isPresent()) {
            return encoding.print(drawn.get());
        }
        Moves moves = new Moves(encoding.isLegal(state) ? rules : rulesFromIllegal());
        for (int steps = RANDOM_WALK + random.nextInt(2);
                steps > 0 && moves.from(state).size() > 0;
                steps--) {
            state = moves.state(random.nextInt(moves.size())).clone();
        }
        return encoding.print(state);
    }
}
