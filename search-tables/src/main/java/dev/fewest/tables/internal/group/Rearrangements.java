package dev.fewest.tables.internal.group;

import dev.fewest.api.Problem;
import dev.fewest.api.Solvability;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Goal;
import dev.fewest.tables.internal.group.CosetSearch.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** All that is derived from rules that only rearrange {@link Pieces}, each part when it is first needed. */
public final class Rearrangements {
    private static final int MOST_GOALS = 256;
    private static final int MOST_GROUPS = 64;
    private static final Solvability OUT_OF_REACH =
            Solvability.unsolvable("no sequence of moves puts these pieces as a goal has them (Schreier-Sims)");

    /** One search asks about its start several times. */
    private volatile @Nullable Decided latest;

    private final DeclaredRules rules;
    private final boolean reversible;
    private final Pieces pieces;
    private final Markers markers;
    private final MoveGroup ofAllMoves;
    private final List<MoveGroup> ofRoundTrips = new ArrayList<>();
    private @Nullable DistinctPieces distinct;

    public Rearrangements(DeclaredRules rules, boolean reversible, Pieces pieces) {
        this.reversible = reversible;
        this.rules = rules;
        this.pieces = pieces;
        markers = new Markers(rules, pieces);
        ofAllMoves = new MoveGroup(pieces);
    }

    /**
     * Move classes for the states that {@code start} can reach. There are some if the conditions test only a few of the
     * pieces, such as a blank, and the others are all distinct.
     */
    public Optional<ToIntFunction<int[]>> moveClasses(int[] start) {
        return markers.areFew(start) && markers.othersAreDistinct(start) ? Optional.of(markers) : Optional.empty();
    }

    /** The problem with its identical pieces told apart, and no goal, if only those keep it from having move classes. */
    public Optional<Problem> withDistinctPieces(Problem problem) {
        if (!markers.areFew(problem.start())) {
            return Optional.empty();
        }
        DistinctPieces named = distinct();
        return Optional.of(Problem.builder(problem.puzzle(), problem.source(), named.rules())
                .start(named.stateFor(problem.start()))
                .goals(List.of())
                .build());
    }

    private synchronized DistinctPieces distinct() {
        if (distinct == null) {
            distinct = new DistinctPieces(rules, pieces, markers);
        }
        return distinct;
    }

    public Solvability solvability(int[] state, List<Goal> goals, Runnable checkpoint) {
        Decided last = latest;
        if (last == null || !Arrays.equals(last.state, state) || !last.goals.equals(goals)) {
            last = new Decided(state.clone(), List.copyOf(goals), decide(state, goals, checkpoint));
            latest = last;
        }
        return last.solvability;
    }

    @SuppressWarnings("ArrayRecordComponent")
    private record Decided(int[] state, List<Goal> goals, Solvability solvability) {}

    private Solvability decide(int[] state, List<Goal> goals, Runnable checkpoint) {
        if (goals.size() > MOST_GOALS) {
            return Solvability.unknown();
        }
        MoveGroup exact = exactGroup(state, checkpoint);
        boolean open = false;
        for (Goal goal : goals) {
            checkpoint.run();
            Verdict verdict = goal.holds(state) ? Verdict.FOUND : verdict(state, goal, exact, checkpoint);
            if (verdict == Verdict.FOUND) {
                return Solvability.solvable();
            }
            open |= verdict == Verdict.GAVE_UP;
        }
        return open ? Solvability.unknown() : OUT_OF_REACH;
    }

    private Verdict verdict(int[] state, Goal goal, @Nullable MoveGroup exact, Runnable checkpoint) {
        AllowedValues allowed = new AllowedValues(rules.shape(), goal.conditions());
        if (allowed.isContradictory()) {
            return Verdict.NONE;
        }
        int[] only = allowed.onlyState();
        if (only != null && exact != null) {
            int[] colours = exact.atHome(state);
            int[] wanted = exact.atHome(only);
            return colours == null || wanted == null ? Verdict.NONE : exact.connects(colours, wanted, checkpoint);
        }
        Verdict verdict = only != null
                ? ofAllMoves.connects(pieces.colours(state), pieces.colours(only), checkpoint)
                : ofAllMoves.reaches(pieces.colours(state), goal, allowed, checkpoint);
        // What moves without their conditions cannot reach, the real ones cannot; the converse does not hold.
        return verdict == Verdict.FOUND && !markers.isEmpty() ? Verdict.GAVE_UP : verdict;
    }

    public int @Nullable [] shuffled(int[] state, RandomGenerator random) {
        MoveGroup group = exactGroup(state, () -> {});
        if (group != null && !markers.isEmpty()) {
            // The home of a shared group depends on which state came first, and a seed must always give the same.
            group = new MoveGroup(rules, pieces, markers, state, () -> {});
        }
        return group == null ? null : group.shuffled(pieces.colours(state), random);
    }

    /** The group that tells exactly what the state can reach, if there is one. */
    private synchronized @Nullable MoveGroup exactGroup(int[] state, Runnable checkpoint) {
        if (markers.isEmpty()) {
            return ofAllMoves;
        }
        if (!markers.areFew(state) || !reversible) {
            return null;
        }
        for (MoveGroup group : ofRoundTrips) {
            if (group.atHome(state) != null) {
                return group;
            }
        }
        if (ofRoundTrips.size() == MOST_GROUPS) {
            ofRoundTrips.clear();
        }
        ofRoundTrips.add(new MoveGroup(rules, pieces, markers, state, checkpoint));
        return ofRoundTrips.get(ofRoundTrips.size() - 1);
    }
}
