package dev.fewest.engines.internal.space;

import dev.fewest.api.Codec;
import dev.fewest.api.engine.Meter;
import dev.fewest.engines.internal.store.Ledger;
import dev.fewest.engines.internal.store.WordList;
import java.util.Arrays;
import java.util.Optional;

/** A search tree with its last whole layer: one direction of a breadth-first search. */
public final class Wave {
    private final SearchTree tree;
    private final Expander expander;
    private final int words;
    private WordList layer;
    private WordList next;
    private long depth;

    public Wave(SearchTree tree, Codec codec, Ledger ledger) {
        this.tree = tree;
        words = codec.words();
        expander = tree.outwards();
        layer = new WordList(ledger);
        next = new WordList(ledger);
        for (int[] root : tree.roots()) {
            long[] code = Expander.encode(codec, root);
            tree.improve(code, 0, 0, code);
            layer.add(code, 0, words);
        }
    }

    public SearchTree tree() {
        return tree;
    }

    public long depth() {
        return depth;
    }

    public long layerSize() {
        return layer.size() / words;
    }

    /** Makes the next layer, unless one of its states is a target; then it returns that state's code at once. */
    public Optional<long[]> advance(Meter meter, CodeTest target) {
        long[] parent = new long[words];
        for (long position = 0; position < layer.size(); position += words) {
            layer.read(position, parent);
            meter.expand();
            int count = expander.expand(parent);
            meter.generated(count);
            long[] codes = expander.codes();
            tree.prefetch(codes, count);
            for (int at = 0; at < count * words; at += words) {
                if (tree.improve(codes, at, depth + 1, parent)) {
                    if (target.test(codes, at)) {
                        return Optional.of(Arrays.copyOfRange(codes, at, at + words));
                    }
                    next.add(codes, at, words);
                }
            }
        }
        WordList spent = layer;
        layer = next;
        next = spent;
        next.truncate(0);
        depth++;
        return Optional.empty();
    }
}
