package dev.fewest.engines.internal.deepening;

import dev.fewest.api.Codec;
import dev.fewest.api.kit.Ledger;
import dev.fewest.api.kit.WordList;
import dev.fewest.api.limit.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * Learns redundant move sequences (Taylor and Korf, 1993) by a breadth-first search from a sample of each move class.
 *
 * <p>Sequences are tried by length, then by move id. One that reaches the same state as an earlier one is redundant: the
 * earlier one is legal, and does the same, from every state of the class. The first optimal solution in this order
 * contains no redundant sequence, so it survives.
 *
 * <p>The other sequences form a trie, in which each node is linked to its sequence less the first move. That makes it
 * an Aho-Corasick automaton for the redundant ones, once the nodes that begin none are skipped.
 */
final class SequenceLearner {
    private static final int REDUNDANT = -1;
    private static final int NONE = -1;
    private static final int FIRST_NODES = 256;
    private static final int NODES_WORTH_THREADS = 1 << 12;
    private static final int NODES_PER_CHECKPOINT = 1 << 10;

    private final MoveClasses classes;
    private final Budget budget;
    private final Ledger ledger;
    private final List<SampleSearch> searches = new ArrayList<>();
    private final WordList children;
    private final BitSet beginsRedundant = new BitSet();
    private int[] parent = {};
    private int[] suffix = {};
    private int[] endClass = {};
    private int[] firstChild = {};
    private int nodes;

    private SequenceLearner(MoveClasses classes, Budget budget, Ledger ledger) {
        this.classes = classes;
        this.budget = budget;
        this.ledger = ledger;
        Codec codec = Codec.packed(classes.rules.shape());
        for (int root = 0; root < classes.count(); root++) {
            searches.add(new SampleSearch(classes.rules, codec, classes.sample(root), ledger));
        }
        children = new WordList(ledger);
    }

    /** Tries every sequence of two moves, and of each greater length while that makes no more than {@code effort}. */
    static MoveAutomaton learn(MoveClasses classes, int effort, Budget budget) {
        try (Ledger ledger = new Ledger(budget)) {
            SequenceLearner learner = new SequenceLearner(classes, budget, ledger);
            learner.grow(effort);
            return learner.compile();
        }
    }

    private void grow(int effort) {
        for (int root = 0; root < searches.size(); root++) {
            beginsRedundant.set(addNode(NONE, NONE, root));
        }
        int first = 0;
        for (int length = 1; first < nodes; length++) {
            int end = nodes;
            long sequences = children.size();
            for (int node = first; node < end; node++) {
                sequences += classes.moves[endClass[node]].length;
            }
            if (length > 2 && sequences > effort) {
                return;
            }
            extendLayer(first);
            first = end;
        }
    }

    /** A layer's nodes are grouped by the class that they began in, and the groups are searched independently. */
    private void extendLayer(int first) {
        int[] starts = new int[searches.size() + 1];
        starts[0] = first;
        for (int root = 0; root < searches.size(); root++) {
            starts[root + 1] = starts[root] + searches.get(root).turnLayer();
        }
        BitSet[] fresh = new BitSet[searches.size()];
        IntConsumer search = root -> fresh[root] = play(searches.get(root), starts[root], starts[root + 1]);
        if (nodes - first < NODES_WORTH_THREADS) {
            IntStream.range(0, fresh.length).forEach(search);
        } else {
            budget.parallel(fresh.length, () -> search);
        }
        for (int root = 0; root < fresh.length; root++) {
            int sequence = 0;
            for (int node = starts[root]; node < starts[root + 1]; node++) {
                firstChild[node] = (int) children.size();
                for (int position = 0; position < classes.moves[endClass[node]].length; position++) {
                    addChild(node, position, fresh[root].get(sequence++));
                }
            }
        }
    }

    /** Tries each move after each of the nodes, and returns which of those sequences reach a new state. */
    private BitSet play(SampleSearch search, int from, int to) {
        BitSet fresh = new BitSet();
        int sequence = 0;
        for (int node = from; node < to; node++) {
            if (node % NODES_PER_CHECKPOINT == 0) {
                budget.checkpoint();
            }
            int[] moves = classes.moves[endClass[node]];
            search.select(node - from, moves.length);
            for (int position = 0; position < moves.length; position++, sequence++) {
                if (shortened(node, position) != REDUNDANT && search.reachesNewState(moves[position])) {
                    fresh.set(sequence);
                }
            }
        }
        return fresh;
    }

    /** The node of a sequence and one more move, less its first move. */
    private int shortened(int node, int position) {
        return suffix[node] == NONE ? classes.targets[endClass[node]][position] : child(suffix[node], position);
    }

    private void addChild(int node, int position, boolean fresh) {
        int shorter = shortened(node, position);
        children.add(fresh ? addNode(node, shorter, classes.targets[endClass[node]][position]) : REDUNDANT);
        if (!fresh && shorter != REDUNDANT) {
            for (int prefix = node; !beginsRedundant.get(prefix); prefix = parent[prefix]) {
                beginsRedundant.set(prefix);
            }
        }
    }

    private int child(int node, int position) {
        return (int) children.get(firstChild[node] + (long) position);
    }

    private int addNode(int parentNode, int suffixNode, int classIndex) {
        if (nodes == parent.length) {
            int length = Math.max(FIRST_NODES, 2 * nodes);
            ledger.reserve(4L * Integer.BYTES * (length - nodes));
            parent = Arrays.copyOf(parent, length);
            suffix = Arrays.copyOf(suffix, length);
            endClass = Arrays.copyOf(endClass, length);
            firstChild = Arrays.copyOf(firstChild, length);
        }
        parent[nodes] = parentNode;
        suffix[nodes] = suffixNode;
        endClass[nodes] = classIndex;
        return nodes++;
    }

    private MoveAutomaton compile() {
        ledger.reserve((long) Integer.BYTES * nodes);
        int[] offset = new int[nodes];
        int length = 0;
        for (int node = 0; node < nodes; node++) {
            if (beginsRedundant.get(node)) {
                offset[node] = length++;
                for (int position = 0; position < classes.moves[endClass[node]].length; position++) {
                    length += child(node, position) == REDUNDANT ? 0 : 1;
                }
            } else {
                offset[node] = offset[suffix[node]];
            }
        }
        if (length > MoveAutomaton.MOST_EDGES) {
            throw new IllegalStateException("an automaton of " + length + " edges cannot be addressed");
        }
        int[] edges = new int[length];
        for (int node = beginsRedundant.nextSetBit(0); node >= 0; node = beginsRedundant.nextSetBit(node + 1)) {
            int at = offset[node];
            int[] moves = classes.moves[endClass[node]];
            for (int position = 0; position < moves.length; position++) {
                int child = child(node, position);
                if (child != REDUNDANT) {
                    edges[at++] = MoveAutomaton.edge(moves[position], offset[child]);
                }
            }
            edges[at] = MoveAutomaton.END;
        }
        return new MoveAutomaton(edges, Arrays.copyOf(offset, classes.count()), true);
    }
}
