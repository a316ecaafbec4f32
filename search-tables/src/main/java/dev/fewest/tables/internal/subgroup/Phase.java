package dev.fewest.tables.internal.subgroup;

import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.kit.Ledger;
import dev.fewest.tables.internal.group.CosetSearch;
import dev.fewest.tables.internal.group.StabiliserChain;
import dev.fewest.tables.internal.model.Permutations;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One step of a chain: the tables that lead from a group into a subgroup, and the test that a position is there. */
final class Phase {
    /** A table may hold as little as this part of its projection's states, since only the near ones tell much. */
    private static final int SPARSITY = 64;

    /** Larger projections would take too many samples to measure. */
    private static final double MOST_STATES = 1 << 26;

    /** The last few moves come from a table. If it held most cosets, there would be few ways in to choose from. */
    private static final int LEAST_COSETS_FOR_AN_ENTRY = 64;

    private static final int MOST_ENDINGS = 4;

    /** The phase numbers its moves by their places in this array. */
    final int[] moves;

    final boolean isLast;
    final double logBranching;
    final Invariants invariants;
    /** The table of all the invariants together. */
    final ProjectionTable near;

    final ProjectionTable[] guides;

    private final GroupProblem problem;
    private final StabiliserChain target;

    Phase(GroupProblem problem, Subgroup upper, Subgroup lower, Effort effort, Ledger ledger, SearchContext context) {
        this.problem = problem;
        moves = upper.moves;
        logBranching = upper.logBranching;
        isLast = lower.moves.length == 0;
        target = Objects.requireNonNull(problem.chain(lower.moves));
        invariants = new Invariants(problem, upper, lower, ledger, context);
        double cosets = Math.exp(upper.logIndex(lower));
        int entries = (int) Math.min(effort.entries(), 16 * cosets + 1024);
        int nearEntries = isLast ? entries : (int) Math.min(entries, 1 + cosets / LEAST_COSETS_FOR_AN_ENTRY);
        List<Projection> projections = new ArrayList<>(List.of(Projection.ofAll(invariants)));
        StabiliserChain group = Objects.requireNonNull(problem.chain(moves));
        projections.addAll(
                Projection.choose(invariants, group, Math.min(MOST_STATES, (double) SPARSITY * entries), context));
        ProjectionTable[] tables = new ProjectionTable[projections.size()];
        context.parallel(
                tables.length,
                () -> at -> tables[at] = new ProjectionTable(
                        projections.get(at), at == 0 ? nearEntries : entries, context.tables(), ledger, context));
        near = tables[0];
        guides = Arrays.copyOfRange(tables, 1, tables.length);
    }

    /** A few of the shortest ways home that the near table shows. */
    List<int[]> endings(char[] places) {
        List<int[]> endings = new ArrayList<>();
        int distance = near.distance(near.projection.hash(places, 0));
        if (distance <= near.radius()) {
            descend(places, new int[distance], 0, endings);
        }
        return endings;
    }

    private void descend(char[] places, int[] ending, int done, List<int[]> endings) {
        if (done == ending.length) {
            endings.add(ending.clone());
            return;
        }
        long[] hashes = new long[moves.length];
        near.projection.hashMoves(places, 0, invariants.forward.keys(), hashes);
        for (int move = 0; move < moves.length && endings.size() < (isLast ? 1 : MOST_ENDINGS); move++) {
            if (near.distance(hashes[move]) == ending.length - done - 1) {
                char[] next = new char[places.length];
                near.projection.move(places, 0, invariants.forward.places(), move, next, 0);
                ending[done] = moves[move];
                descend(next, ending, done + 1, endings);
            }
        }
    }

    /**
     * The position after some more moves, or null unless it is in the subgroup. The invariants miss parities and the like,
     * so this is the test that counts. It also gives like pieces homes that the subgroup can bring them to.
     */
    @Nullable
    Prefix arrive(Prefix from, int[] path) {
        Generators generators = problem.generators;
        int[] colours = Permutations.product(problem.colours, Permutations.inverse(from.rest()));
        for (int move : path) {
            colours = Permutations.product(colours, generators.permutation(move));
        }
        int[] rest = CosetSearch.find(target, colours, problem.colours, 4);
        if (rest == null) {
            return null;
        }
        int[] all = generators.join(from.moves(), path);
        return new Prefix(all, generators.cost(all), rest);
    }
}
