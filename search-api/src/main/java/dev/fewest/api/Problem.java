package dev.fewest.api;

import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Goal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Rules, a start and a goal test, with whatever optional abilities the puzzle offers. Immutable, and shared by threads.
 *
 * <pre>{@code
 * return Problem.builder(this, source, rules).start(3, 1, 2).goal(state -> state[0] == 1).build();
 * }</pre>
 *
 * <p>No ability may depend on the start, so that the same problem can be {@linkplain #startingAt started elsewhere}.
 * The host prepares a problem for each search: it adds what can be {@linkplain Derivation derived}, and puts one heuristic
 * in place of the puzzle's.
 */
public final class Problem {
    private final Builder parts;
    /** The parts before the problem was prepared. */
    private final Builder authored;

    private final int[] start;
    private final Goals goals;

    private Problem(Builder parts, Builder authored) {
        if (parts.start == null || parts.goals == null) {
            throw new IllegalStateException("a problem needs both start(...) and goal(...)");
        }
        this.parts = parts;
        this.authored = authored;
        start = parts.start;
        goals = parts.goals;
    }

    /** Starts a problem that {@code puzzle} would rebuild from {@code source}. It needs a start and a goal. */
    public static Builder builder(Puzzle puzzle, Source source, Rules rules) {
        return new Builder(puzzle, source, rules);
    }

    /** A builder that holds all of this problem but what was derived or prepared, which may not survive a change. */
    public Builder toBuilder() {
        return authored.copy();
    }

    Problem preparedBy(UnaryOperator<Builder> additions) {
        return new Problem(additions.apply(parts.copy()).copy(), authored);
    }

    /**
     * A builder for this problem under other rules for the same states, such as ones that wrap these. It keeps the start,
     * the goals, the valid states, the cost scale and the picture. Every promise about moves is dropped; add back those that still hold.
     *
     * @param change tells these rules from all others that the same source could be given; see {@link #changes}
     */
    public Builder toBuilder(Rules rules, String change) {
        Builder changed = new Builder(parts.puzzle, parts.source, rules).start(start);
        changed.changes = Builder.appended(parts.changes, change);

        changed.goals = parts.goals;

        changed.restart = parts.restart;
        changed.validStates = parts.validStates;
        changed.painter = parts.painter;
        changed.costScale = parts.costScale;
        return changed;
    }

    /**
     * How the rules were {@linkplain #toBuilder(Rules, String) replaced} since the puzzle made them. Unless this is empty,
     * the source does not rebuild the problem, so any key that is made from the source must hold these too.
     */
    public List<String> changes() {
        return parts.changes;
    }

    /** The puzzle that made this problem. */
    public Puzzle puzzle() {
        return parts.puzzle;
    }

    /** What the puzzle rebuilds this problem from. */
    public Source source() {
        return parts.source;
    }

    /** The plain rules. */
    public Rules rules() {
        return parts.rules;
    }

    /** Rules that list the same moves in the same order, sooner where that can be derived. Nothing is replayed through them. */
    public Rules quickRules() {
        return parts.quickRules;
    }

    /** The rules, if they are declared and so can be read. */
    public Optional<DeclaredRules> declaredRules() {
        return rules() instanceof DeclaredRules declared ? Optional.of(declared) : Optional.empty();
    }

    /** A copy of the start. */
    public int[] start() {
        return start.clone();
    }

    /** Whether the state is a goal. */
    public boolean isGoal(int[] state) {
        return goals.test.test(state);
    }

    /** This problem from another state, with a source to match. */
    public Problem startingAt(int[] state) {
        Source source = parts.restart == null ? source().withText(rules().print(state)) : parts.restart.apply(state);
        return new Problem(parts.startingAt(state, source), authored.startingAt(state, source));
    }

    /** The names of moves that the puzzle expects to solve this start, or none. The host tries them, and trusts nothing. */
    public List<String> knownSolution() {
        return parts.knownSolution;
    }

    Problem wrappedBy(Puzzle wrapper, Source read) {
        Builder outer = toBuilder().restart(state -> {
            Source inner = startingAt(state).source();
            return Source.of(inner.text(), read.options().with(inner.options()));
        });
        outer.puzzle = wrapper;
        outer.source = read;
        outer.changes = List.of();
        return outer.build();
    }

    /** What a cost of 1 is worth to the user. */
    public CostScale costScale() {
        return parts.costScale;
    }

    /** Copies of all the goals, if they can be listed. */
    public Optional<List<int[]>> goals() {
        return goals.states();
    }

    /** The goals as conditions, any one of which suffices; empty if the goal is only a test. Listed goals count. */
    public Optional<List<Goal>> declaredGoals() {
        return goals.conditions();
    }

    /** The rules backwards, if the puzzle has them. */
    public Optional<Predecessors> predecessors() {

        return Optional.ofNullable(parts.predecessors);
    }

    /** Whether every move can be undone by one move of the same cost. */
    public boolean isReversible() {
        return parts.reversible;
    }

    /** Maps a move's id to that of the move which undoes it, if there is such a map. */
    public Optional<IntUnaryOperator> inverses() {
        return Optional.ofNullable(parts.inverses);
    }

    /** Maps a state, which it may overwrite, to its {@linkplain Builder#canonical canonical twin}, if there are twins. */
    public Optional<UnaryOperator<int[]>> canonical() {
        return Optional.ofNullable(parts.canonical);
    }

    /** Gives a state's class, if the puzzle has {@linkplain Builder#moveClasses move classes}. */
    public Optional<ToIntFunction<int[]>> moveClasses() {
        return Optional.ofNullable(parts.moveClasses);
    }

    /**
     * Where only identical pieces keep this problem from having move classes: one that has them, in which the pieces are
     * told apart. The same sequences of move ids are legal in both, and two that meet there meet here.
     */
    public Optional<Problem> distinctPieces() {
        return Optional.ofNullable(parts.distinctPieces);
    }

    /** The puzzle's heuristics, weakest first. An engine is shown only the one that the host has chosen, if any. */
    public List<Heuristic> heuristics() {
        return parts.heuristics;
    }

    /** The puzzle's own encoders, best first. */
    public List<Encoder> encoders() {
        return parts.encoders;
    }

    /** What the puzzle's quick test says of the state. */
    public Solvability solvability(int[] state) {
        return parts.solvability.apply(state);
    }

    /** Tells which vectors of the rules' shape are states, reachable or not, if the puzzle can. */
    public Optional<Predicate<int[]>> validStates() {
        return Optional.ofNullable(parts.validStates);
    }

    /** A picture of the state, if the puzzle draws. */
    public Optional<Picture> picture(int[] state) {
        return Optional.ofNullable(parts.painter).map(painter -> painter.apply(state));
    }

    /** Collects a problem. Each ability is a promise, and {@code fewest check puzzle} tests them all. */
    public static final class Builder implements Cloneable {
        private Puzzle puzzle;
        private final Rules rules;
        private Rules quickRules;
        private Source source;
        private int @Nullable [] start;
        private @Nullable Goals goals;
        private @Nullable Function<int[], Source> restart;
        private @Nullable Predecessors predecessors;
        private CostScale costScale = CostScale.WHOLE;
        private boolean reversible;
        private @Nullable IntUnaryOperator inverses;
        private @Nullable ToIntFunction<int[]> moveClasses;
        private @Nullable UnaryOperator<int[]> canonical;
        private List<Heuristic> heuristics = List.of();
        private List<String> changes = List.of();
        private List<Encoder> encoders = List.of();
        private Function<int[], Solvability> solvability = state -> Solvability.unknown();
        private List<String> knownSolution = List.of();
        private @Nullable Problem distinctPieces;
        private @Nullable Predicate<int[]> validStates;
        private @Nullable Function<int[], Picture> painter;

        private Builder(Puzzle puzzle, Source source, Rules rules) {
            this.puzzle = puzzle;
            this.source = source;
            this.rules = rules;
            quickRules = rules;
        }

        /** Sets the start. */
        public Builder start(int... state) {
            start = fitted("start", state.clone());
            knownSolution = List.of();
            distinctPieces = null;
            return this;
        }

        /** Names moves that may solve the start, such as a scramble's inverse, as a first solution. Call it after {@link #start}. */
        public Builder knownSolution(List<String> moves) {
            knownSolution = List.copyOf(moves);
            return this;
        }

        /** Sets the goal to any state that passes the test. */
        public Builder goal(Predicate<int[]> test) {
            goals = Goals.tested(test);
            return this;
        }

        /** Sets the goal to any state that passes some conditions. */
        public Builder goal(Goal conditions) {
            return declaredGoals(List.of(conditions));
        }

        /** Sets the goal to any state that passes one of these. Up to 10,000 such states can also be listed. */
        public Builder declaredGoals(List<Goal> anyOf) {
            goals = Goals.declared(anyOf, rules.shape());
            return this;
        }

        /** Sets the goal to one state. */
        public Builder goal(int... state) {
            return goals(List.of(state));
        }

        /** Sets the goal to any of these states; there may be none. */
        public Builder goals(List<int[]> states) {
            states.forEach(state -> fitted("goal", state));
            goals = Goals.listed(states);
            return this;
        }

        /**
         * Gives the source of this problem started from another state. The default, the printed state with the same
         * options, is right when an instance is just a state.
         */
        public Builder restart(Function<int[], Source> sourceAt) {
            restart = sourceAt;
            return this;
        }

        /** Declares that costs count tenths, hundredths or the like. The rules must not promise unit costs. */
        public Builder costScale(CostScale scale) {
            if (scale.decimals() > 0 && rules.unitCosts()) {
                throw new IllegalArgumentException("with decimal costs, the rules must return false from unitCosts()");
            }
            costScale = scale;
            return this;
        }

        /** Gives the rules backwards, for moves that are not {@linkplain #reversible() reversible}. */
        public Builder predecessors(Predecessors backwards) {
            predecessors = backwards;
            return this;
        }

        /** Promises that every move can be undone by one move of the same cost. That gives predecessors. */
        public Builder reversible() {
            reversible = true;
            return predecessors(rules::moves);
        }

        /** As {@link #reversible()}, and move {@code m} is always undone by move {@code inverse(m)}. */
        public Builder inverses(IntUnaryOperator inverse) {
            inverses = inverse;
            return reversible();
        }

        /**
         * Lets engines learn which move sequences are redundant. It promises that states of one class have the same
         * legal moves, that a move takes them all to one class, and that two sequences which meet when played from one
         * of them meet from all. The class of a sliding board is the blank's cell; every pancake stack is in class 0.
         * A lock with deadends has no useful classes. They must depend on the rules alone, not on the goal.
         */
        public Builder moveClasses(ToIntFunction<int[]> classOf) {
            moveClasses = classOf;
            return this;
        }

        /**
         * Lets engines store one of each set of twins: states that differ only by swapping like pieces, or by a symmetry
         * of the board. Solutions still come out in the start's own pieces. It promises that a state and its twin are
         * both goals or both not, and that their moves pair off, at equal costs, to states that have the same twin. So
         * must their predecessors, if those are given.
         *
         * @param twinOf is given a copy, which it may rewrite and return; a canonical twin is its own twin
         */
        public Builder canonical(UnaryOperator<int[]> twinOf) {
            canonical = twinOf;
            return this;
        }

        /** Gives {@link Problem#quickRules}. Declared rules have them derived. */
        public Builder quickRules(Rules sameMoves) {
            quickRules = sameMoves;
            return this;
        }

        /** Gives {@link Problem#distinctPieces} for this start. Declared rules have it derived. */
        public Builder distinctPieces(Problem toldApart) {
            distinctPieces = toldApart;
            return this;
        }

        /** Adds a heuristic that is stronger than the ones added before. */
        public Builder heuristic(Heuristic heuristic) {
            return heuristics(appended(heuristics, heuristic));
        }

        /** Replaces all the heuristics; the weakest comes first. */
        public Builder heuristics(List<Heuristic> weakestFirst) {
            heuristics = List.copyOf(weakestFirst);
            return this;
        }

        /** Adds an encoder, which is preferred to the stock ones and to any added later. */
        public Builder encoder(Encoder encoder) {
            encoders = appended(encoders, encoder);
            return this;
        }

        /** Gives a quick test of whether a goal can be reached from a state. */
        public Builder solvability(Function<int[], Solvability> test) {
            solvability = test;
            return this;
        }

        /** Tells which vectors of the rules' shape are states, so that tools can try unreachable ones too. */
        public Builder validStates(Predicate<int[]> test) {
            validStates = test;
            return this;
        }

        /** Draws states. */
        public Builder picture(Function<int[], Picture> paint) {
            painter = paint;
            return this;
        }

        /** Finishes the problem. */
        public Problem build() {
            Builder finished = copy();
            return new Problem(finished, finished);
        }

        private Builder startingAt(int[] state, Source read) {
            Builder moved = copy().start(state);
            moved.source = read;
            return moved;
        }

        private int[] fitted(String role, int[] state) {
            if (!rules.shape().contains(state)) {
                throw new IllegalArgumentException(
                        "the " + role + " " + Arrays.toString(state) + " does not fit the shape: " + rules.shape());
            }
            return state;
        }

        private static <T> List<T> appended(List<T> list, T item) {
            List<T> longer = new ArrayList<>(list);
            longer.add(item);
            return List.copyOf(longer);
        }

        /** Every part is immutable, so a shallow copy is a whole one. */
        private Builder copy() {
            try {
                return (Builder) clone();
            } catch (CloneNotSupportedException e) {
                throw new AssertionError(e);
            }
        }
    }
}
