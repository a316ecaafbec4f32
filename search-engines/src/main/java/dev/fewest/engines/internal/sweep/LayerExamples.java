package dev.fewest.engines.internal.sweep;

import dev.fewest.api.engine.Explorer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjIntConsumer;

/** Keeps the few smallest codes that it is shown. */
public final class LayerExamples implements ObjIntConsumer<long[]> {
    private final int words;
    private final List<long[]> smallest = new ArrayList<>();

    public LayerExamples(int words) {
        this.words = words;
    }

    @Override
    public void accept(long[] codes, int at) {
        int position = smallest.size();
        while (position > 0 && Arrays.compare(codes, at, at + words, smallest.get(position - 1), 0, words) < 0) {
            position--;
        }
        if (position < Explorer.SAMPLES) {
            smallest.add(position, Arrays.copyOfRange(codes, at, at + words));
            if (smallest.size() > Explorer.SAMPLES) {
                smallest.remove(Explorer.SAMPLES);
            }
        }
    }

    public List<long[]> codes() {
        return smallest;
    }
}
