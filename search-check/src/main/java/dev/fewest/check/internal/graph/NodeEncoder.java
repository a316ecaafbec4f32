package dev.fewest.check.internal.graph;

import dev.fewest.api.Codec;
import dev.fewest.api.Encoder;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Stepper;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/** Codes a state as its node's number, and steps on those codes. */
final class NodeEncoder implements Encoder, Codec, Stepper {
    private final Graph graph;
    private final int maxMoves;

    NodeEncoder(Graph graph) {
        this.graph = graph;
        maxMoves = IntStream.range(0, graph.size())
                .map(node -> graph.idsFrom(node).length)
                .max()
                .orElse(0);
    }

    @Override
    public String name() {
        return "node";
    }

    @Override
    public Optional<Codec> bind(Problem problem, Options options) {
        return Optional.of(this);
    }

    @Override
    public int words() {
        return 1;
    }

    @Override
    public void encode(int[] state, long[] codes, int offset) {
        codes[offset] = graph.node(state);
    }

    @Override
    public void decode(long[] codes, int offset, int[] state) {
        graph.write((int) codes[offset], state);
    }

    @Override
    public OptionalLong denseSize() {
        return OptionalLong.of(graph.size());
    }

    @Override
    public Optional<Stepper> stepper() {
        return Optional.of(this);
    }

    @Override
    public long cost(int move) {
        return graph.cost(move);
    }

    @Override
    public int maxMoves() {
        return maxMoves;
    }

    @Override
    public int step(long code, long[] codes, int[] moves) {
        int[] ids = graph.idsFrom((int) code);
        // Last first, since engines may not count on the order of the plain rules.
        for (int index = 0; index < ids.length; index++) {
            moves[index] = ids[ids.length - 1 - index];
            codes[index] = graph.to(moves[index]);
        }
        return ids.length;
    }
}
