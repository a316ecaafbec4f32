package dev.fewest.host.generate;

import dev.fewest.api.Codec;
import dev.fewest.api.Problem;
import dev.fewest.api.Stepper;
import dev.fewest.api.engine.Meter;
import dev.fewest.api.engine.SearchContext;
import java.util.Arrays;
import java.util.Optional;

/** What {@link Listing} does, many times faster, where reversible moves of cost 1 can be made on dense codes. */
final class DenseListing {
    private static final int MOST_CODES = 1 << 24;

    private final SearchContext context;
    private final Stepper stepper;

    /** For each code: 0 if unreached, else twice (its distance plus one), plus one if it has several solutions. */
    private final int[] labels;

    private final int[] queue;
    private int queued;

    private DenseListing(SearchContext context, Stepper stepper, int size) {
        this.context = context;
        this.stepper = stepper;
        context.reserve(2L * Integer.BYTES * size);
        labels = new int[size];
        queue = new int[size];
    }

    /** The layer at the distance, or empty if the problem lacks an ability that this needs. */
    static Optional<Layer> layer(Problem problem, SearchContext context, long distance, boolean unique) {
        if (!problem.isReversible()
                || !problem.rules().unitCosts()
                || problem.goals().isEmpty()) {
            return Optional.empty();
        }
        return context.denseCodec()
                .filter(codec -> codec.denseSize().orElseThrow() <= MOST_CODES)
                .flatMap(codec -> codec.stepper()
                        .map(stepper -> new DenseListing(context, stepper, (int)
                                        codec.denseSize().orElseThrow())
                                .list(problem, codec, distance, unique)));
    }

    private Layer list(Problem problem, Codec codec, long distance, boolean unique) {
        long[] code = new long[1];
        for (int[] goal : problem.goals().orElseThrow()) {
            codec.encode(goal, code, 0);
            reach((int) code[0], 2);
        }
        Meter meter = context.meter();
        long[] next = new long[stepper.maxMoves()];
        int[] moves = new int[next.length];
        int head = 0;
        for (; head < queued && distanceOf(queue[head]) < distance; head++) {
            meter.expand();
            int count = stepper.step(queue[head], next, moves);
            for (int index = 0; index < count; index++) {
                reach((int) next[index], labels[queue[head]] + 2);
            }
        }
        context.reserve((long) Long.BYTES * (queued - head));
        long[] codes = Arrays.stream(queue, head, queued)
                .filter(state -> !unique || labels[state] % 2 == 0)
                .asLongStream()
                .toArray();
        return new Layer(codec, problem.start().length, codes, queued == 0 ? -1 : distanceOf(queue[queued - 1]));
    }

    private void reach(int code, int label) {
        if (labels[code] == 0) {
            labels[code] = label;
            queue[queued++] = code;
        } else if (labels[code] / 2 == label / 2) {
            labels[code] |= 1;
        }
    }

    private int distanceOf(int code) {
        return labels[code] / 2 - 1;
    }
}
