package dev.fewest.check;

import dev.fewest.api.Codec;
import dev.fewest.api.Encoder;
import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.InputException;
import dev.fewest.api.Kernel;
import dev.fewest.api.Moves;
import dev.fewest.api.Options;
import dev.fewest.api.Picture;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import dev.fewest.api.Solvability;
import dev.fewest.api.Source;
import dev.fewest.api.Stepper;
import dev.fewest.api.table.Tables;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongUnaryOperator;
import java.util.random.RandomGenerator;

/** A puzzle with every ability, and at most one fault: walk along a line of ten cells to cell 0. Cell 10 is cut off. */
final class Line implements Puzzle, Rules {
    enum Bug {
        NONE,
        BAD_NAME,
        NO_EXAMPLE,
        UNSEEDED_RANDOM,
        THROWS,
        EDITS_INPUT,
        HEURISTIC_EDITS_INPUT,
        OUT_OF_RANGE,
        FICKLE,
        SAME_IDS,
        TWO_WORDS,
        SAME_NAMES,
        SAME_PRINT,
        PRINTS_ONE_MORE,
        RESTART_MOVES_THE_GOAL,
        TOO_FEW_VALID,
        ONE_WAY,
        MISSING_PREDECESSOR,
        EXTRA_PREDECESSOR,
        WRONG_INVERSE,
        ONE_CLASS,
        FALSE_PROOF,
        FALSE_HOPE,
        NAMED_NONE,
        TOO_HIGH,
        FALSE_DEAD_END,
        JUMPY,
        TOO_HIGH_FROM_START,
        KERNEL_ILLEGAL_MOVE,
        KERNEL_IGNORES_LIMIT,
        KERNEL_BAD_UNDO,
        KERNEL_DRIFTS,
        ONE_KERNEL_FOR_ALL,
        MISREAD_CODE,
        LOSSY_CODE,
        CODE_NEEDS_ZEROS,
        NOT_DENSE,
        WRONG_STEP,
        SAME_FIGURES,

        LARGE_TABLE
    }

    private static final int ISLAND = 10;

    private final Bug bug;
    private final AtomicInteger calls = new AtomicInteger();

    Line(Bug bug) {
        this.bug = bug;
    }

    @Override
    public String name() {
        return bug == Bug.BAD_NAME ? "A Line" : "line";
    }

    @Override
    public List<Source> examples() {
        return bug == Bug.NO_EXAMPLE ? List.of() : List.of(Source.of("9"));
    }

    @Override
    public Optional<Source> random(RandomGenerator random, Options options) {
        int cell = bug == Bug.UNSEEDED_RANDOM ? calls.incrementAndGet() % ISLAND : random.nextInt(ISLAND + 1);
        return Optional.of(Source.of(Integer.toString(cell)));
    }

    @Override
    public Problem parse(Source source) {
        int[] numbers = source.numbers(0, ISLAND + 1);
        if (numbers.length == 0) {
            throw new InputException("give a cell");
        }
        Problem.Builder problem = Problem.builder(this, source, this)
                .start(Math.min(numbers[0], ISLAND))
                .goals(
                        numbers.length > 1 && numbers[0] > 5
                                ? List.of(new int[] {0}, new int[] {1})
                                : List.of(new int[] {0}))
                .moveClasses(state -> bug == Bug.ONE_CLASS ? 0 : state[0])
                .validStates(state -> bug != Bug.TOO_FEW_VALID || state[0] != 4)
                .solvability(this::solvability)
                .heuristic(new Distance())
                .encoder(new Cells())
                .picture(state -> Picture.builder(2, 1)
                        .add(Picture.Figure.box("a", 0, 0, 1, 1))
                        .add(Picture.Figure.box(at(Bug.SAME_FIGURES, state) ? "a" : "b", 1, 0, 1, 1))
                        .build());
        if (bug == Bug.RESTART_MOVES_THE_GOAL) {
            problem.restart(state -> Source.of(state[0] + " 1"));
        }
        if (bug == Bug.MISSING_PREDECESSOR || bug == Bug.EXTRA_PREDECESSOR) {
            return problem.predecessors(this::before).build();
        }
        return problem.inverses(move -> bug == Bug.WRONG_INVERSE ? move : 1 - move)
                .build();
    }

    /** Faults show from cell 4 on, which is therefore the smallest state. */
    private boolean at(Bug fault, int[] state) {
        return bug == fault && state[0] >= 4 && state[0] < ISLAND;
    }

    private void before(int[] state, Moves out) {
        if (state[0] != 5 || bug == Bug.EXTRA_PREDECESSOR) {
            moves(state, out);
        }
        if (at(Bug.EXTRA_PREDECESSOR, state)) {
            out.add(2)[0] = 0;
        }
    }

    private Solvability solvability(int[] state) {
        boolean lost = at(Bug.FALSE_PROOF, state) || (state[0] == ISLAND && bug != Bug.FALSE_HOPE);
        return lost ? Solvability.unsolvable("it is cut off") : Solvability.solvable();
    }

    @Override
    public Shape shape() {
        return Shape.of(ISLAND + 1);
    }

    @Override
    public void moves(int[] state, Moves out) {

        if (state[0] == ISLAND || (bug == Bug.FICKLE && calls.incrementAndGet() % 2 == 0)) {
            return;
        }
        if (state[0] > 0) {
            out.add(0, at(Bug.THROWS, state) ? 2 : 1)[0]--;
        }
        if (state[0] < ISLAND - 1 && !at(Bug.ONE_WAY, state)) {
            out.add(bug == Bug.SAME_IDS ? 0 : 1)[0] += bug == Bug.OUT_OF_RANGE ? 3 : 1;
        }
        state[0] -= at(Bug.EDITS_INPUT, state) ? 1 : 0;
    }

    @Override
    public String moveName(int[] state, int move) {
        return at(Bug.TWO_WORDS, state) ? "go " + move : at(Bug.SAME_NAMES, state) ? "go" : "go" + move;
    }

    @Override
    public String print(int[] state) {
        return Integer.toString(at(Bug.SAME_PRINT, state) ? 3 : state[0] + (bug == Bug.PRINTS_ONE_MORE ? 1 : 0));
    }

    private final class Distance implements Heuristic {
        private final Walker shared = new Walker();

        @Override
        public String name() {
            return bug == Bug.NAMED_NONE ? "none" : "distance";
        }

        @Override
        public long setupWork() {
            return bug == Bug.LARGE_TABLE ? Heuristic.ONLY_WHEN_NAMED : 0;
        }

        @Override
        public Estimator toGoal(Tables tables) {
            if (bug == Bug.MISREAD_CODE) {
                return new Estimator() {
                    @Override
                    public long estimate(int[] state) {
                        return state[0];
                    }

                    @Override
                    public Optional<LongUnaryOperator> onCodes(Codec codec) {
                        return Optional.of(code -> code & 3);
                    }
                };
            }
            return state -> {
                if (at(Bug.FALSE_DEAD_END, state)) {
                    return Estimator.DEAD_END;
                }
                if (at(Bug.HEURISTIC_EDITS_INPUT, state)) {
                    return state[0]--;
                }
                boolean high = at(Bug.TOO_HIGH, state) || at(Bug.LARGE_TABLE, state);
                return bug == Bug.JUMPY && state[0] == 3 ? 0 : state[0] + (high ? 1 : 0);
            };
        }

        @Override
        public boolean isConsistent() {
            return true;
        }

        @Override
        public Optional<Estimator> fromStart(int[] start) {
            return Optional.of(state -> Math.abs(start[0] - state[0]) + (at(Bug.TOO_HIGH_FROM_START, state) ? 1 : 0));
        }

        @Override
        public Optional<Kernel> kernel(Tables tables) {
            return bug == Bug.JUMPY
                    ? Optional.empty()
                    : Optional.of(bug == Bug.ONE_KERNEL_FOR_ALL ? shared : new Walker());
        }
    }

    private final class Walker implements Kernel {
        private int cell;
        private int depth;

        @Override
        public int moveCount() {
            return 2;
        }

        @Override
        public int load(int[] state) {
            cell = state[0];
            depth = 0;
            return cell;
        }

        @Override
        public int advance(int move, int limit) {
            int next = cell + 2 * move - 1;
            if (cell == ISLAND || next < 0 || (next == ISLAND && bug != Bug.KERNEL_ILLEGAL_MOVE)) {
                return NEVER;
            }
            if (next <= limit || bug == Bug.KERNEL_IGNORES_LIMIT) {
                cell = next;
                depth++;
            }
            return bug == Bug.KERNEL_DRIFTS && depth > 20 ? next + 1 : next;
        }

        @Override
        public void undo(int move) {
            cell -= bug == Bug.KERNEL_BAD_UNDO ? 1 : 2 * move - 1;
            depth--;
        }

        @Override
        public boolean isGoal() {
            return cell == 0;
        }

        @Override
        public void read(int[] state) {
            state[0] = cell;
        }
    }

    private final class Cells implements Encoder, Codec, Stepper {
        @Override
        public String name() {
            return "cells";
        }

        @Override
        public Optional<Codec> bind(Problem problem, Options options) {
            return Optional.of(this);
        }

        @Override
        public int words() {
            return 1;
        }

        @Override
        public void encode(int[] state, long[] codes, int offset) {
            codes[offset] =
                    (bug == Bug.CODE_NEEDS_ZEROS ? codes[offset] : 0) | (state[0] & (bug == Bug.LOSSY_CODE ? 3 : 15));
        }

        @Override
        public void decode(long[] codes, int offset, int[] state) {
            state[0] = (int) codes[offset];
        }

        @Override
        public OptionalLong denseSize() {
            return OptionalLong.of(bug == Bug.NOT_DENSE ? 4 : ISLAND + 1);
        }

        @Override
        public Optional<Stepper> stepper() {
            return Optional.of(this);
        }

        @Override
        public int maxMoves() {
            return 2;
        }

        @Override
        public int step(long code, long[] codes, int[] ids) {
            int[] state = {(int) code};
            Moves moves = new Moves(Line.this).from(state);
            for (int index = 0; index < moves.size(); index++) {
                codes[index] = moves.state(index)[0];
                ids[index] = at(Bug.WRONG_STEP, state) ? 1 - moves.move(index) : moves.move(index);
            }
            return moves.size();
        }
    }
}
