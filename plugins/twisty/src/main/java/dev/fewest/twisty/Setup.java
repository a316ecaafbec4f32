package dev.fewest.twisty;

import dev.fewest.api.Derivation;
import dev.fewest.api.Excerpt;
import dev.fewest.api.Moves;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Solvability;
import dev.fewest.api.Source;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Goal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** All that the instances with one rule file, choice of turns and goal have in common. Threads share it. */
final class Setup {
    private static final int RANDOM_WALK = 1000;

    private final PositionReader reader;
    private final Turns turns;
    private final StateSpace space;
    private final DeclaredRules rules;
    private final int[] solved;
    private final boolean solvedIsGoal;

    /** Empty if some goal is more than one state. */
    private final List<int[]> goalStates = new ArrayList<>();

    private @Nullable DeclaredRules rulesFromIllegal;

    Setup(Options options) {
        String file = options.text(TwistyPuzzle.RULES);
        Definition definition =
                Definition.read(file, options.contents(TwistyPuzzle.RULES).orElseThrow());
        reader = new PositionReader(definition);
        String listed = options.find(TwistyPuzzle.TURNS).orElse(null);
        turns = new Turns(
                definition, listed, options.choice(TwistyPuzzle.METRIC).equals("qtm"));
        Optional<String> goalText = options.contents(TwistyPuzzle.GOAL);
        List<Target> targets = goalText.isPresent()
                ? GoalFile.read(options.text(TwistyPuzzle.GOAL), goalText.get(), reader)
                : List.of(new Target(definition.solved(), new Place(file, 1)));
        space = new StateSpace(definition, targets, turns.byName().size());
        rules = space.rules(turns, true);
        solved = space.encode(definition.solved());
        boolean met = false;
        for (Goal goal : space.goals()) {
            met |= goal.holds(solved);
            goalStates.addAll(goal.states(rules.shape(), 1).orElse(List.of()));
        }
        solvedIsGoal = met;
        if (goalStates.size() < targets.size()) {
            goalStates.clear();
        }
        if (listed == null
                && definition.isKPuzzle()
                && turns.chosen().size() < definition.moves().size()) {
            LoggerFactory.getLogger(Setup.class)
                    .warn(
                            "{} does not say which moves are turns, so these are searched: {}; choose with --turns",
                            file,
                            Excerpt.of(String.join(",", turns.chosen()), 200));
        }
    }

    Problem problem(Puzzle puzzle, Source source) {
        boolean[] undoable = {solvedIsGoal && !space.hasBans()};
        PositionReader.Reading reading =
                reader.read(source.text(), Place.INSTANCE, move -> undoable[0] &= turns.generate(move));
        int[] start = space.encode(reading.position());
        String scramble = reading.scramble();
        boolean legal = space.isLegal(start);
        DeclaredRules chosen = legal ? rules : rulesFromIllegal();
        Source shown = source.withText(scramble == null ? space.print(start) : onOneLine(scramble));
        Problem.Builder problem = Problem.builder(puzzle, shown, chosen)
                .start(start)
                .validStates(state -> space.isWhole(state) && (!legal || space.isLegal(state) || isGoal(state)))
                .picture(state -> SetsPicture.of(space.sets(), state));
        if (goalStates.isEmpty()) {
            problem.declaredGoals(space.goals());
        } else {
            problem.goals(goalStates);
        }
        if (scramble != null && undoable[0]) {
            // A scramble of searched moves can be played backwards, which spares building the group.
            problem.solvability(state -> Arrays.equals(state, start) ? Solvability.solvable() : Solvability.unknown());
        }
        return problem.build();
    }

    private boolean isGoal(int[] state) {
        return space.goals().stream().anyMatch(goal -> goal.holds(state));
    }

    private static String onOneLine(String scramble) {
        return scramble.indexOf('\n') < 0
                ? scramble.strip()
                : String.join(" ", Line.wordsOf(scramble.replaceAll("(?<!\\S)(//|#).*", "")));
    }

    private synchronized DeclaredRules rulesFromIllegal() {
        if (rulesFromIllegal == null) {
            rulesFromIllegal = space.rules(turns, false);
        }
        return rulesFromIllegal;
    }

    /** A printed state: an even draw from the group if there is one, and otherwise the end of a long walk. */
    String random(RandomGenerator random) {
        int[] state = goalStates.isEmpty() ? solved : goalStates.get(0);
        Optional<int[]> drawn = Derivation.shuffle(rules, state, random);
        if (drawn.isPresent()) {
            return space.print(drawn.get());
        }
        Moves moves = new Moves(space.isLegal(state) ? rules : rulesFromIllegal());
        for (int steps = RANDOM_WALK + random.nextInt(2);
                steps > 0 && moves.from(state).size() > 0;
                steps--) {
            state = moves.state(random.nextInt(moves.size())).clone();
        }
        return space.print(state);
    }
}
