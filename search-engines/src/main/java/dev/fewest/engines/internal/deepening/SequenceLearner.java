package dev.fewest.engines.internal.deepening;

import dev.fewest.api.Codec;
import dev.fewest.api.Moves;
import dev.fewest.api.Rules;
import dev.fewest.api.limit.Budget;
import dev.fewest.engines.internal.store.Ledger;
import dev.fewest.engines.internal.store.StateTable;
import dev.fewest.engines.internal.store.WordList;
import java.util.Arrays;
import java.util.BitSet;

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
    private static final int NODES_PER_CHECKPOINT = 1 << 10;

    private final MoveClasses classes;
    private final Budget budget;
    private final Ledger ledger;
    private final Codec codec;
    private final Moves legal;
    private final int[] state;

    /** A state's code followed by the class in which its sequence began. */
    private final long[] key;

    private final StateTable reached;
    private final WordList keys;
    private final WordList children;
    private final BitSet beginsRedundant = new BitSet();
    private int[] parent = {};
    private int[] suffix = {};
    private int[] endClass = {};
    private int[] firstChild = {};
    private int nodes;

    private SequenceLearner(Rules rules, MoveClasses classes, Budget budget, Ledger ledger) {
        this.classes = classes;
        this.budget = budget;
        this.ledger = ledger;
        codec = Codec.packed(rules.shape());
        legal = new Moves(rules);
        state = new int[rules.shape().slots()];
        key = new long[codec.words() + 1];
        reached = new StateTable(ledger, key.length, 1);
        keys = new WordList(ledger);
        children = new WordList(ledger);
    }

    /** Tries every sequence of two moves, and of each greater length while that makes no more than {@code effort}. */
    static MoveAutomaton learn(Rules rules, MoveClasses classes, int effort, Budget budget) {
        try (Ledger ledger = new Ledger(budget)) {
            SequenceLearner learner = new SequenceLearner(rules, classes, budget, ledger);
            learner.grow(effort);
            return learner.compile();
        }
    }

    private void grow(int effort) {
        for (int root = 0; root < classes.ids().size(); root++) {
            codec.encode(classes.sample(root), key, 0);
            key[key.length - 1] = root;
            reached.add(key, 0);
            beginsRedundant.set(addNode(NONE, NONE, root));
        }
        int first = 0;
        for (int length = 1; first < nodes; length++) {
            int end = nodes;
            long sequences = children.size();
            for (int node = first; node < end; node++) {
                sequences += classes.moves(endClass[node]).length;
            }
            if (length > 2 && sequences > effort) {
                return;
            }
            for (; first < end; first++) {
                extend(first);
            }
        }
    }

    private void extend(int node) {
        if (node % NODES_PER_CHECKPOINT == 0) {
            budget.checkpoint();
        }
        keys.read((long) node * key.length, key);
        codec.decode(key, 0, state);
        legal.from(state);
        firstChild[node] = (int) children.size();
        int[] moves = classes.moves(endClass[node]);
        for (int position = 0; position < moves.length; position++) {
            int target = classes.target(endClass[node], position);
            int shorter = suffix[node] == NONE ? target : child(suffix[node], position);
            if (shorter == REDUNDANT) {
                children.add(REDUNDANT);
                continue;
            }
            int index = legal.indexOf(moves[position]);
            if (index < 0 || legal.size() != moves.length) {
                throw new IllegalStateException(
                        "two states of one move class have different legal moves; one is " + Arrays.toString(state));
            }
            codec.encode(legal.state(index), key, 0);
            if (reached.add(key, 0)) {
                children.add(addNode(node, shorter, target));
            } else {
                children.add(REDUNDANT);
                for (int prefix = node; !beginsRedundant.get(prefix); prefix = parent[prefix]) {
                    beginsRedundant.set(prefix);
                }
            }
        }
    }

    private int child(int node, int position) {
        return (int) children.get(firstChild[node] + (long) position);
    }

    private int addNode(int parentNode, int suffixNode, int classIndex) {
        if (nodes == parent.length) {
            int length = Math.max(FIRST_NODES, 2 * nodes);
            parent = ledger.resized(parent, length);
            suffix = ledger.resized(suffix, length);
            endClass = ledger.resized(endClass, length);
            firstChild = ledger.resized(firstChild, length);
        }
        keys.add(key, 0, key.length);
        parent[nodes] = parentNode;
        suffix[nodes] = suffixNode;
        endClass[nodes] = classIndex;
        return nodes++;
    }

    private MoveAutomaton compile() {
        int[] offset = ledger.resized(new int[0], nodes);
        int length = 0;
        for (int node = 0; node < nodes; node++) {
            if (beginsRedundant.get(node)) {
                offset[node] = length++;
                for (int position = 0; position < classes.moves(endClass[node]).length; position++) {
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
            int[] moves = classes.moves(endClass[node]);
            for (int position = 0; position < moves.length; position++) {
                int child = child(node, position);
                if (child != REDUNDANT) {
                    edges[at++] = MoveAutomaton.edge(moves[position], offset[child]);
                }
            }
            edges[at] = MoveAutomaton.END;
        }
        return new MoveAutomaton(edges, Arrays.copyOf(offset, classes.ids().size()));
    }
}
