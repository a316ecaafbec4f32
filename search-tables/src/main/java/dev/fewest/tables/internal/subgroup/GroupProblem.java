package dev.fewest.tables.internal.subgroup;

import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Goal;
import dev.fewest.api.limit.Budget;
import dev.fewest.tables.internal.group.AllowedValues;
import dev.fewest.tables.internal.group.CosetSearch;
import dev.fewest.tables.internal.group.MoveGroup;
import dev.fewest.tables.internal.group.Pieces;
import dev.fewest.tables.internal.group.StabiliserChain;
import dev.fewest.tables.internal.model.DisjointSets;
import dev.fewest.tables.internal.model.Permutations;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * A problem in a group's terms: write one of some permutations as a word in the moves. Each takes the start to a goal.
 * Pieces that can change places without spoiling any goal have one colour, and only the colours need come home.
 */
final class GroupProblem {
    private static final int MOST_GOALS = 256;
    private static final int SYMMETRIES = 16;

    final Generators generators;
    /** The colour that each point has at the end. */
    final int[] colours;

    final int[] base;

    private final Pieces pieces;
    private final Budget budget;
    private final List<int[]> solutions = new ArrayList<>();
    /** Random permutations that keep the colours. */
    private final List<int[]> symmetries = new ArrayList<>();

    GroupProblem(DeclaredRules rules, Pieces pieces, int[] start, List<Goal> goals, Budget budget) {
        this.pieces = pieces;
        this.budget = budget;
        generators = new Generators(rules.declaredMoves(), pieces.permutations(), points(), budget);
        MoveGroup group = new MoveGroup(pieces);
        int[] wishes = new int[points()];
        for (Goal goal : goals.subList(0, Math.min(goals.size(), MOST_GOALS))) {
            budget.checkpoint();
            AllowedValues allowed = new AllowedValues(rules.shape(), goal.conditions());
            int[] solution = allowed.isContradictory() ? null : group.wayTo(start, goal, allowed, budget::checkpoint);
            if (solution != null) {
                solutions.add(solution);
                refine(wishes, allowed);
            }
        }
        sampleSymmetries(wishes);
        colours = DisjointSets.orbits(points(), symmetries);
        base = rarestFirst(colours);
    }

    /** Renumbers the points so that two keep one number only if this goal, too, asks the same of both. */
    private void refine(int[] wishes, AllowedValues allowed) {
        boolean[] tied = new boolean[pieces.slots()];
        for (int slot = 0; slot < tied.length; slot++) {
            tied[slot] = allowed.leader(slot) != slot;
            tied[allowed.leader(slot)] |= tied[slot];
        }
        Map<List<Object>, Integer> numbers = new HashMap<>();
        for (int slot = 0; slot < tied.length; slot++) {
            budget.checkpoint();
            for (int point = pieces.point(slot); point < pieces.point(slot + 1); point++) {
                int twist = point - pieces.point(slot);
                int[] accepted = new int[allowed.count(slot)];
                for (int index = 0; index < accepted.length; index++) {
                    accepted[index] = pieces.colour(slot, twist, allowed.value(slot, index));
                }
                Arrays.sort(accepted);
                int tie = tied[slot] ? pieces.point(allowed.leader(slot)) + twist : -1;
                List<Object> wish = List.of(wishes[point], tie, IntBuffer.wrap(accepted));
                wishes[point] = numbers.computeIfAbsent(wish, unused -> numbers.size());
            }
        }
    }

    /** Stickers may look alike and yet belong to different pieces. Shuffling and solving shows which really are. */
    private void sampleSymmetries(int[] wishes) {
        boolean distinct = Arrays.stream(wishes).distinct().count() == points();
        StabiliserChain chain = distinct || solutions.isEmpty()
                ? null
                : StabiliserChain.sampled(points(), rarestFirst(wishes), pieces.permutations(), budget::checkpoint);
        SplittableRandom random = new SplittableRandom(1);
        for (int sample = 0; chain != null && sample < SYMMETRIES; sample++) {
            budget.checkpoint();
            int[] shuffle = chain.random(random);
            int[] back = CosetSearch.find(chain, Permutations.product(wishes, shuffle), wishes, 100);
            if (back != null) {
                symmetries.add(Permutations.product(shuffle, back));
            }
        }
    }

    /** A base in which distinct pieces come first. */
    private int[] rarestFirst(int[] colouring) {
        int[] counts = new int[points()];
        for (int colour : colouring) {
            counts[colour]++;
        }
        int[] choices = new int[pieces.slots()];
        Arrays.setAll(choices, slot -> counts[colouring[pieces.point(slot)]]);
        return pieces.baseBy(choices);
    }

    int points() {
        return pieces.points();
    }

    /** The group that these moves generate, or now and then a part of it. Null if it is too large. */
    @Nullable
    StabiliserChain chain(int[] moves) {
        return StabiliserChain.sampled(points(), base, generators.permutations(moves), budget::checkpoint);
    }

    /** Whether the inverse of a permutation is as hard as the permutation, so that either may be solved. */
    boolean isInvertible() {
        return generators.isReversible() && Arrays.equals(colours, Permutations.identity(points()));
    }

    /**
     * The start, once for each goal that it was found to reach, and then with like pieces sent to other homes, up to about
     * this many in all.
     */
    List<Prefix> starts(int most, boolean inverted) {
        List<Prefix> starts = new ArrayList<>();
        Set<IntBuffer> seen = new HashSet<>();
        SplittableRandom random = new SplittableRandom(1);
        int[] symmetry = Permutations.identity(points());
        for (int tried = 0; tried < most; tried += Math.max(1, solutions.size())) {
            budget.checkpoint();
            for (int[] solution : solutions) {
                int[] rest = Permutations.product(solution, symmetry);
                if (seen.add(IntBuffer.wrap(rest))) {
                    starts.add(new Prefix(new int[0], 0, inverted ? Permutations.inverse(rest) : rest));
                }
            }
            if (symmetries.isEmpty()) {
                break;
            }
            symmetry = Permutations.product(symmetry, symmetries.get(random.nextInt(symmetries.size())));
        }
        return starts;
    }
}
