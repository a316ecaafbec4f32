package dev.fewest.tables.internal.reduced;

import dev.fewest.api.Codec;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.kit.Expander;
import dev.fewest.api.kit.StateSpace;
import dev.fewest.api.kit.StateTable;
import dev.fewest.tables.internal.model.RuleSymmetries;
import dev.fewest.tables.internal.task.Nodes;
import dev.fewest.tables.internal.task.Task;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A problem's codes and successors, less the moves outside a stubborn set, and with one key for symmetric states. Each
 * array that it returns may be overwritten by the next call. For one thread.
 */
final class ReducedSpace {
    /** Stubborn sets are given up unless they have dropped this share of the moves, after each so many expansions. */
    private static final double LEAST_DROPPED = 0.2;

    private static final int TRIAL = 1000;

    /** Symmetries that were found are given up unless they have this many codes to a key after their trial. */
    private static final double LEAST_MERGED = 1.05;

    private static final int TRIAL_OF_SYMMETRIES = 5000;
    private static final int HASH_BITS = 20;

    private final Problem problem;
    private final SearchContext context;
    private final Codec codec;
    private final Expander expander;
    private final int[] state;
    private final int[] twin;
    private final long[] key;
    private @Nullable UnaryOperator<int[]> twinOf;
    private @Nullable StubbornSets stubborn;
    /** Each successor has its place in the order in the high half, and its index in the expander in the low. */
    private long[] successors = {};

    private final BitSet codesSeen = new BitSet();
    private final BitSet keysSeen = new BitSet();
    private long[] keys = {};
    private long expanded;
    private long listed;
    private long dropped;

    ReducedSpace(Problem problem, SearchContext context) {
        this.problem = problem;
        this.context = context;
        Task task = Task.of(problem, context.tables());
        twinOf = problem.canonical().isPresent() ? problem.canonical().get() : symmetries(problem, task, context);
        // A symmetric state need not be one that another encoder knows.
        codec = twinOf == null || problem.canonical().isPresent() ? context.codec() : Codec.packed(problem.rules());
        expander = StateSpace.of(problem, codec).unmerged().expander();
        state = problem.start();
        twin = problem.start();
        stubborn = new StubbornSets(task);
        key = new long[codec.words()];
    }

    private static @Nullable UnaryOperator<int[]> symmetries(Problem problem, Task task, SearchContext context) {
        List<int[]> generators = RuleSymmetries.generators(
                problem.declaredRules().orElseThrow(),
                problem.declaredGoals().orElseThrow(),
                List.of(problem.start()),
                context::checkpoint);
        if (generators.isEmpty()) {
            return null;
        }
        context.explain("to take symmetric states for one; generators of the symmetries: " + generators.size());
        return new OrbitDescent(task.facts(), generators)::lowered;
    }

    /** The start's code, in a new array. */
    long[] start() {
        long[] code = new long[codec.words()];
        codec.encode(problem.start(), code, 0);
        return code;
    }

    int[] decode(long[] code) {
        codec.decode(code, 0, state);
        return state;
    }

    boolean isGoal(int[] tested) {
        return problem.isGoal(tested);
    }

    long[] key(long[] code) {
        writeKey(code, 0, key, 0);
        return key;
    }

    private void writeKey(long[] codes, int at, long[] out, int outAt) {
        if (twinOf == null) {
            System.arraycopy(codes, at, out, outAt, key.length);
        } else {
            codec.decode(codes, at, twin);
            codec.encode(twinOf.apply(twin), out, outAt);
        }
    }

    /** Lists the successors of a code that is no goal's, by a rank of their moves' ids, and returns how many there are. */
    int expand(long[] code, IntUnaryOperator order) {
        expanded++;
        int all = expander.expand(code, 0);
        if (all > successors.length) {
            successors = new long[2 * all];
            keys = new long[successors.length * key.length];
        }
        BitSet needed = stubborn == null ? null : stubborn.moves(decode(code));
        int count = 0;
        for (int index = 0; index < all; index++) {
            if (needed == null || needed.get(expander.move(index))) {
                successors[count++] = (long) order.applyAsInt(expander.move(index)) << Integer.SIZE | index;
            }
        }
        if (needed != null) {
            reviewStubbornSets(all, all - count);
        }
        Arrays.sort(successors, 0, count);
        for (int at = 0; at < count; at++) {
            writeKey(expander.codes(), (int) successors[at] * codec.words(), keys, at * key.length);
        }
        if (twinOf != null
                && expanded <= TRIAL_OF_SYMMETRIES
                && problem.canonical().isEmpty()) {
            reviewSymmetries(count);
        }
        return count;
    }

    private void reviewStubbornSets(int moves, int leftOut) {
        if (dropped == 0 && leftOut > 0) {
            context.explain("stubborn sets, which leave out orders of independent moves");
        }
        listed += moves;
        dropped += leftOut;
        if (expanded % TRIAL == 0 && dropped < LEAST_DROPPED * (double) listed) {
            stubborn = null;
        }
    }

    /** Counts distinct codes and keys by their hashes. A code is a sound key too, so the change needs no restart. */
    private void reviewSymmetries(int count) {
        for (int at = 0; at < count; at++) {
            int codeAt = (int) successors[at] * key.length;
            codesSeen.set((int) (StateTable.hash(expander.codes(), codeAt, key.length) >>> -HASH_BITS));
            keysSeen.set((int) (StateTable.hash(keys, at * key.length, key.length) >>> -HASH_BITS));
        }
        if (expanded == TRIAL_OF_SYMMETRIES && codesSeen.cardinality() < LEAST_MERGED * keysSeen.cardinality()) {
            context.explain("to do without the symmetries, which join few of these states");
            twinOf = null;
        }
    }

    /** The successors' keys, one after another. */
    long[] keys() {
        return keys;
    }

    long cost(int successor) {
        return expander.cost((int) successors[successor]);
    }

    int[] state(int successor) {
        return expander.state((int) successors[successor]);
    }

    /** Adds a successor to the nodes, and returns its node. */
    long add(int successor, long parent, Nodes nodes) {
        int index = (int) successors[successor];
        return nodes.add(Nodes.link(parent, expander.move(index)), expander.codes(), index * codec.words());
    }
}
