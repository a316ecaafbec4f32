package dev.fewest.engines.internal.breadth;

import dev.fewest.api.kit.Expander;
import dev.fewest.api.kit.Ledger;
import dev.fewest.api.kit.StateSpace;
import dev.fewest.api.kit.StateTable;
import dev.fewest.api.kit.WordList;
import dev.fewest.api.limit.Budget;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The states of a breadth-first search in the order that they were reached, and the way back from each. Where the moves
 * can be read backwards no parent is stored: it is looked for in the layer before.
 */
final class Layers {
    private final StateSpace space;
    private final int words;
    private final WordList codes;

    /** The position of each state's parent, if those are stored. */
    private final @Nullable WordList parents;

    /** The position at which each whole layer begins, and at which the one being made does. */
    private final WordList starts;

    Layers(StateSpace space, Ledger ledger, boolean forPaths) {
        this.space = space;
        words = space.words();
        codes = new WordList(ledger);
        parents = forPaths && space.problem().predecessors().isEmpty() ? new WordList(ledger) : null;
        starts = new WordList(ledger);
        starts.add(0);
    }

    boolean storesParents() {
        return parents != null;
    }

    void add(long[] code, long parent) {
        codes.add(code, 0, words);
        if (parents != null) {
            parents.add(parent);
        }
    }

    void endLayer() {
        starts.add(size());
    }

    long size() {
        return codes.size() / words;
    }

    /** Where the last whole layer begins. */
    long first() {
        return starts.get(starts.size() - 2);
    }

    /** Where the last whole layer ends. */
    long end() {
        return starts.get(starts.size() - 1);
    }

    void read(long position, long[] code) {
        codes.read(position * words, code);
    }

    /** Gives up all but the last layer, and with them the paths. */
    void forgetEarlier() {
        long from = first() * words;
        for (long word = from; word < codes.size(); word++) {
            codes.set(word - from, codes.get(word));
        }
        codes.truncate(codes.size() - from);
        starts.truncate(1);
        endLayer();
    }

    /** The decoded states from one in the last whole layer, or after it, to its root. */
    List<int[]> toRoot(long[] from, Budget budget) {
        Expander inwards = parents == null ? space.reversed().expander() : null;
        long position = lastOf(from, 1, first(), size(), budget);
        long[] code = new long[words];
        List<int[]> path = new ArrayList<>();
        for (long depth = starts.size() - (position < end() ? 2 : 1); ; depth--) {
            read(position, code);
            path.add(space.decode(code, 0));
            if (depth == 0) {
                return path;
            }
            if (parents != null) {
                position = parents.get(position);
            } else if (inwards != null) {
                int count = inwards.expand(code, 0);
                position = lastOf(inwards.codes(), count, starts.get(depth - 1), starts.get(depth), budget);
            }
        }
    }

    /** The last position in a range at which one of the wanted codes is. */
    private long lastOf(long[] wanted, int count, long first, long end, Budget budget) {
        try (Ledger ledger = new Ledger(budget)) {
            StateTable table = new StateTable(ledger, words, 1);
            for (int index = 0; index < count; index++) {
                table.add(wanted, index * words);
            }
            long[] code = new long[words];
            for (long position = end - 1; position >= first; position--) {
                read(position, code);
                if (table.find(code, 0) != StateTable.ABSENT) {
                    return position;
                }
            }
        }
        throw new IllegalStateException("the predecessors do not mirror the moves; run fewest check puzzle "
                + space.problem().puzzle().name());
    }
}
