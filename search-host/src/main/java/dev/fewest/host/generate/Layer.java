package dev.fewest.host.generate;

import dev.fewest.api.Codec;
import dev.fewest.api.Problem;
import dev.fewest.api.Shape;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** The states at one distance, to be drawn in random order. */
final class Layer {
    private final Codec codec;
    private final int slots;
    private final long[] codes;
    private final long deepest;
    private int left;

    /** Holds the states' codes; {@code deepest} is the greatest distance of any state, up to that of this layer. */
    Layer(Codec codec, int slots, long[] codes, long deepest) {
        this.codec = codec;
        this.slots = slots;
        this.codes = codes;
        this.deepest = deepest;
        left = codes.length / codec.words();
    }

    /** The order in which the states are given makes no difference. */
    static Layer of(Problem problem, List<int[]> states, long deepest) {
        Shape shape = problem.rules().shape();
        Codec codec = Codec.packed(shape);
        List<int[]> sorted = states.stream().sorted(Arrays::compare).toList();
        long[] codes = new long[sorted.size() * codec.words()];
        for (int index = 0; index < sorted.size(); index++) {
            codec.encode(sorted.get(index), codes, index * codec.words());
        }
        return new Layer(codec, shape.slots(), codes, deepest);
    }

    boolean isEmpty() {
        return left == 0;
    }

    int[] draw(SplittableRandom random) {
        int words = codec.words();
        int offset = random.nextInt(left) * words;
        int[] state = new int[slots];
        codec.decode(codes, offset, state);
        left--;
        System.arraycopy(codes, left * words, codes, offset, words);
        return state;
    }

    /** What else a user who finds no state at {@code distance} would want to know, as the end of a sentence. */
    String remark(long distance) {
        if (deepest == distance) {
            return "";
        }
        return deepest < 0 ? "; none of them is a goal" : "; the nearest distance below it is " + deepest;
    }
}
