package dev.fewest.engines.internal.deepening;

import dev.fewest.api.Codec;
import dev.fewest.api.Moves;
import dev.fewest.api.Rules;
import dev.fewest.api.kit.Ledger;
import dev.fewest.api.kit.StateTable;
import dev.fewest.api.kit.WordList;
import java.util.Arrays;

/** The states that move sequences reach from one sample state, a layer at a time. For one thread at a time. */
final class SampleSearch {
    private final Codec codec;
    private final Moves legal;
    private final StateTable reached;
    private final int[] state;
    private final long[] code;
    private WordList layer;
    private WordList next;

    /** The sample is the next layer. */
    SampleSearch(Rules rules, Codec codec, int[] sample, Ledger ledger) {
        this.codec = codec;
        legal = new Moves(rules);
        state = new int[sample.length];
        code = new long[codec.words()];
        codec.encode(sample, code, 0);
        reached = new StateTable(ledger, code.length, 1);
        layer = new WordList(ledger);
        next = new WordList(ledger);
        reached.add(code, 0);
        next.add(code, 0, code.length);
    }

    /** Moves on to the next layer, and returns its size. */
    int turnLayer() {
        WordList spent = layer;
        layer = next;
        next = spent;
        next.truncate(0);
        return (int) (layer.size() / code.length);
    }

    /** Selects a state of the layer, whose class has {@code moveCount} moves. */
    void select(int index, int moveCount) {
        layer.read((long) index * code.length, code);
        codec.decode(code, 0, state);
        if (legal.from(state).size() != moveCount) {
            throw brokenPromise();
        }
    }

    /** Makes a move from the selected state; a new state joins the next layer. */
    boolean reachesNewState(int move) {
        int index = legal.indexOf(move);
        if (index < 0) {
            throw brokenPromise();
        }
        codec.encode(legal.state(index), code, 0);
        boolean fresh = reached.add(code, 0);
        if (fresh) {
            next.add(code, 0, code.length);
        }
        return fresh;
    }

    private IllegalStateException brokenPromise() {
        return new IllegalStateException(
                "two states of one move class have different legal moves; one is " + Arrays.toString(state));
    }
}
