package dev.fewest.check.mistakes;

import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.InputException;
import dev.fewest.api.Moves;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import dev.fewest.api.Solvability;
import dev.fewest.api.Source;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Dials that turn by a notch until all show the target, with one realistic mistake each. */
public enum WrongPuzzle {
    NO_MISTAKE,
    HEURISTIC_IGNORES_THE_TARGET,
    HEURISTIC_IGNORES_WRAPPING,
    REVERSIBLE_EVEN_WITH_A_RATCHET,
    RESTART_DROPS_THE_OPTIONS,
    EQUAL_RULES_IGNORE_WRAPPING,
    SIZE_IN_A_FIELD_OF_THE_PUZZLE,
    DIGITS_PRINTED_WITHOUT_SPACES,
    MOVE_NAMES_OF_ONE_DIGIT,
    TOO_HIGH_ONLY_FAR_AWAY,
    TOO_HIGH_ONLY_AT_THE_FARTHEST,
    ESTIMATE_IN_A_BYTE,
    DEAD_END_ONLY_FAR_AWAY,
    UNSOLVABLE_ONLY_FAR_AWAY,
    HEURISTIC_KNOWS_THE_START,
    MIRROR_IGNORES_THE_TARGET,
    MIRROR_IGNORES_THE_RATCHET,
    TWIN_IS_NOT_CANONICAL,
    TWIN_FORGETS_A_DIAL;

    private static final Option NOTCHES = Option.integer("notches", "N", "How many notches a dial has.", 2, 100)
            .withDefault("6");
    private static final Option TARGET =
            Option.integer("target", "N", "What every dial must show.", 0, 99).withDefault("0");
    private static final Option WRAP =
            Option.choice("wrap", "Whether dials go round.", "true", "false").withDefault("false");
    private static final Option RATCHET =
            Option.choice("turns", "Which ways dials turn.", "both", "down").withDefault("both");
    private static final Option DIALS = Option.integer("dials", "N", "How many dials a random instance has.", 1, 40)
            .withDefault("3");

    /** A new puzzle with this mistake. */
    public Puzzle create() {
        return new Dials(this);
    }

    private static final class Dials implements Puzzle {
        private final WrongPuzzle mistake;
        private int latestNotches;

        Dials(WrongPuzzle mistake) {
            this.mistake = mistake;
        }

        @Override
        public String name() {
            return "dials";
        }

        @Override
        public List<Option> options() {
            return List.of(NOTCHES, TARGET, WRAP, RATCHET, DIALS);
        }

        @Override
        public List<Source> examples() {
            return List.of(Source.of("1 0 2"));
        }

        @Override
        public Optional<Source> random(RandomGenerator random, Options options) {
            int notches = options.integer(NOTCHES, 2, 100);
            boolean large = mistake.name().contains("FAR") || mistake == ESTIMATE_IN_A_BYTE;
            String text = random.ints(large ? 30 : options.integer(DIALS, 1, 40), 0, notches)
                    .mapToObj(Integer::toString)
                    .collect(Collectors.joining(" "));
            return Optional.of(Source.of(text, options));
        }

        @Override
        public Problem parse(Source source) {
            Options options = source.options();
            int notches = options.integer(NOTCHES, 2, 100);
            int target = options.integer(TARGET, 0, notches - 1);
            boolean wraps = options.choice(WRAP).equals("true");
            boolean ratchet = options.choice(RATCHET).equals("down");
            int[] start = source.numbers(0, notches - 1);
            if (start.length == 0) {
                throw new InputException("give what each dial shows");
            }
            latestNotches = notches;
            Turns rules = new Turns(this, start.length, notches, wraps, ratchet);
            Problem.Builder problem = Problem.builder(this, source, rules)
                    .start(start)
                    .goal(IntStream.of(start).map(dial -> target).toArray())
                    .heuristic(Heuristic.admissible("notches", state -> estimate(state, start, rules, target)));
            if (!ratchet || mistake == REVERSIBLE_EVEN_WITH_A_RATCHET) {
                problem.reversible();
            }
            if (mistake == RESTART_DROPS_THE_OPTIONS) {
                problem.restart(state -> Source.of(rules.print(state)));
            }
            if (mistake == UNSOLVABLE_ONLY_FAR_AWAY) {
                problem.solvability(state -> IntStream.of(state).sum() > 120
                        ? Solvability.unsolvable("wound too far")
                        : Solvability.unknown());
            }
            if (mistake == NO_MISTAKE || mistake.name().matches("(MIRROR|TWIN).*")) {
                problem.canonical(state -> twinOf(state, rules, target));
            }
            return problem.build();
        }

        /** The dials are alike. Where they go round both ways, each is also like its mirror image about the target. */
        private int[] twinOf(int[] state, Turns rules, int target) {
            if (mistake == TWIN_IS_NOT_CANONICAL) {
                return IntStream.range(0, state.length)
                        .map(dial -> state[(dial + 1) % state.length])
                        .toArray();
            }
            if (mistake == TWIN_FORGETS_A_DIAL) {
                state[0] = Math.min(state[0], 4);
            }
            if (rules.wraps && (!rules.ratchet || mistake == MIRROR_IGNORES_THE_RATCHET)) {
                int axis = mistake == MIRROR_IGNORES_THE_TARGET ? 0 : target;
                Arrays.setAll(
                        state, dial -> Math.min(state[dial], Math.floorMod(2 * axis - state[dial], rules.notches)));
            }
            Arrays.sort(state);
            return state;
        }

        private long estimate(int[] state, int[] start, Turns rules, int target) {
            int sum = 0;
            for (int dial : state) {
                int gap = Math.abs(dial - (mistake == HEURISTIC_IGNORES_THE_TARGET ? 0 : target));
                sum += rules.wraps && mistake != HEURISTIC_IGNORES_WRAPPING ? Math.min(gap, rules.notches - gap) : gap;
            }
            return switch (mistake) {
                case TOO_HIGH_ONLY_FAR_AWAY -> sum > 100 ? sum + 2 : sum;
                case TOO_HIGH_ONLY_AT_THE_FARTHEST -> sum == 150 ? sum + 1 : sum;
                case ESTIMATE_IN_A_BYTE -> (byte) sum;
                case DEAD_END_ONLY_FAR_AWAY -> sum >= 127 ? Estimator.DEAD_END : sum;
                case HEURISTIC_KNOWS_THE_START ->
                    Math.max(sum, Math.abs(start[0] - target) == 0 ? 0 : Math.min(sum * 2, 2));
                default -> sum;
            };
        }
    }

    private record Turns(Dials puzzle, int dials, int notches, boolean wraps, boolean ratchet) implements Rules {
        @Override
        public Shape shape() {
            return Shape.uniform(dials, notches);
        }

        @Override
        public void moves(int[] state, Moves out) {
            int size = puzzle.mistake == SIZE_IN_A_FIELD_OF_THE_PUZZLE ? puzzle.latestNotches : notches;
            for (int dial = 0; dial < dials; dial++) {
                if (wraps || state[dial] > 0) {
                    out.add(2 * dial)[dial] = (state[dial] + size - 1) % size;
                }
                if (!ratchet && (wraps || state[dial] < size - 1)) {
                    out.add(2 * dial + 1)[dial] = (state[dial] + 1) % size;
                }
            }
        }

        @Override
        public String moveName(int[] state, int move) {
            return (move % 2 == 0 ? "down" : "up")
                    + (puzzle.mistake == MOVE_NAMES_OF_ONE_DIGIT ? move / 2 % 10 : move / 2);
        }

        @Override
        public String print(int[] state) {
            String spaced = Rules.super.print(state);
            boolean squeezed = puzzle.mistake == DIGITS_PRINTED_WITHOUT_SPACES && notches > 10;
            return squeezed ? spaced.replace(" ", "") : spaced;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Turns that
                    && Arrays.asList(puzzle, dials, notches, ratchet)
                            .equals(Arrays.asList(that.puzzle, that.dials, that.notches, that.ratchet))
                    && (wraps == that.wraps || puzzle.mistake == EQUAL_RULES_IGNORE_WRAPPING);
        }

        @Override
        public int hashCode() {
            return 31 * dials + notches;
        }
    }
}
