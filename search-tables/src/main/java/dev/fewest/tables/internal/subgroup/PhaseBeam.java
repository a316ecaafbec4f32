package dev.fewest.tables.internal.subgroup;

import dev.fewest.api.engine.Meter;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.kit.Ledger;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;

/**
 * A beam search through one {@link Phase}, from many positions at once. A layer holds states that are equally many moves
 * from the puzzle's start. It keeps those with the least sum of distances in the guides, and a state that is in the near
 * table is finished from there.
 */
final class PhaseBeam {
    /** It gives up after this many layers with no better score, divided by the logarithm of the branching. */
    private static final double PATIENCE = 28;

    /** Arrivals that are this many moves later than the first are of no use to the next phase. */
    private static final int SPREAD = 3;

    private static final int CHUNK = 128;
    private static final char NEAR = 0;
    private static final char DROPPED = 1023;

    private final Phase phase;
    private final Generators generators;
    private final Effort effort;
    private final Ledger ledger;
    private final SearchContext context;
    private final Projection all;
    private final int stride;
    private final int branches;
    private final char[] scores;

    /** The hashes of recent states; a newer one takes an older one's place. */
    private final long[] seen;

    private final List<Prefix> arrivals = new ArrayList<>();
    private final Set<IntBuffer> arrived = new HashSet<>();

    /** For each layer and state: its parent times the branches, plus its move; or the complement of a start's index. */
    private final List<int[]> links = new ArrayList<>();

    private List<Prefix> starts = List.of();
    private Layer layer;
    private Layer next;
    private long bound;
    private boolean complete = true;
    private volatile boolean bounded;

    PhaseBeam(Phase phase, Generators generators, Effort effort, Ledger ledger, SearchContext context) {
        this.phase = phase;
        this.generators = generators;
        this.effort = effort;
        this.ledger = ledger;
        this.context = context;
        all = phase.near.projection;
        stride = phase.invariants.tokens();
        branches = phase.moves.length;
        int room = effort.width() + effort.handed();
        ledger.reserve(room * (2L * branches + 4L * stride + 32));
        scores = new char[room * branches];
        seen = ledger.longs(16 * effort.width());
        layer = new Layer(room, stride);
        next = new Layer(room, stride);
    }

    /** Positions in the subgroup that cost less than the bound, the cheapest first. */
    List<Prefix> run(List<Prefix> from, long below) {
        starts = new ArrayList<>(from);
        starts.sort(Comparator.comparingInt(start -> start.moves().length));
        bound = below;
        int joined = 0;
        int record = DROPPED;
        int idleLayers = (int) (PATIENCE / phase.logBranching);
        int patience = idleLayers;
        for (int length = starts.get(0).moves().length; patience-- > 0 && !hasEnough(); length++) {
            ledger.reserve((long) Integer.BYTES * layer.costs.length);
            links.add(new int[layer.costs.length]);
            boolean fruitless = arrivals.isEmpty() || phase.isLast;
            int best = select();
            for (; joined < starts.size() && starts.get(joined).moves().length == length; joined++) {
                join(joined);
            }
            if (fruitless && !arrivals.isEmpty() && !phase.isLast) {
                patience = SPREAD;
            } else if (fruitless && best < record) {
                record = best;
                patience = idleLayers;
            }
            Layer done = layer;
            layer = next;
            next = done;
            next.size = 0;
            if (layer.size == 0 && joined == starts.size()) {
                break;
            }
            context.parallel((layer.size + CHUNK - 1) / CHUNK, Scorer::new);
        }
        complete &= layer.size == 0;
        arrivals.sort(Comparator.comparingLong(Prefix::cost));
        return arrivals.subList(0, Math.min(arrivals.size(), effort.handed()));
    }

    /** Whether it left out no state that might have beaten the bound. */
    boolean isComplete() {
        return complete;
    }

    /** Whether the bound cut any state off. */
    boolean wasBounded() {
        return bounded;
    }

    private boolean hasEnough() {
        return !phase.isLast && arrivals.size() >= effort.handed();
    }

    private void join(int index) {
        context.checkpoint();
        char[] places = phase.invariants.places(starts.get(index).rest());
        finish(places, ~index);
        if (next.size == next.costs.length) {
            complete = false;
        } else if (isNew(all.hash(places, 0))) {
            System.arraycopy(places, 0, next.places, next.size * stride, stride);
            keep(~index, starts.get(index).cost());
        }
    }

    private boolean isNew(long hash) {
        int at = (int) (hash >>> 32) & (seen.length - 1);
        boolean fresh = seen[at] != hash;
        seen[at] = hash;
        return fresh;
    }

    private void keep(int link, long cost) {
        links.get(links.size() - 1)[next.size] = link;
        next.costs[next.size++] = cost;
    }

    /** Makes the next layer of the best children, and returns the best score. */
    private int select() {
        int best = DROPPED;
        char[][] images = phase.invariants.forward.places();
        int[] children = bestFirst();
        for (int at = 0; at < children.length && !hasEnough(); at++) {
            if (next.size == effort.width()) {
                complete = false;
                break;
            }
            if (at % CHUNK == 0 || scores[children[at]] == NEAR) {
                context.checkpoint();
            }
            int child = children[at];
            int to = next.size * stride;
            all.move(layer.places, child / branches * stride, images, child % branches, next.places, to);
            if (scores[child] == NEAR) {
                finish(Arrays.copyOfRange(next.places, to, to + stride), child);
            } else if (isNew(all.hash(next.places, to))) {
                best = Math.min(best, scores[child]);
                keep(child, layer.costs[child / branches] + generators.cost(phase.moves[child % branches]));
            }
        }
        return best;
    }

    /** By a counting sort, enough children to fill a layer although many are duplicates. */
    private int[] bestFirst() {
        int children = layer.size * branches;
        int[] firsts = new int[DROPPED + 2];
        for (int child = 0; child < children; child++) {
            pace(child);
            firsts[scores[child] + 1]++;
        }
        for (int score = 1; score < firsts.length; score++) {
            firsts[score] += firsts[score - 1];
        }
        int[] sorted = new int[Math.min(firsts[DROPPED], 4 * effort.width())];
        complete &= sorted.length == firsts[DROPPED];
        for (int child = 0; child < children; child++) {
            pace(child);
            if (firsts[scores[child]] < sorted.length) {
                sorted[firsts[scores[child]]++] = child;
            }
        }
        return sorted;
    }

    private void pace(int child) {
        if (child % (1 << 18) == 0) {
            context.checkpoint();
        }
    }

    /** Takes a state of the layer that is being made to the subgroup, if the near table can. */
    private void finish(char[] places, int link) {
        for (int[] ending : phase.endings(places)) {
            int[] path = new int[links.size() + ending.length];
            int first = links.size();
            System.arraycopy(ending, 0, path, first, ending.length);
            int back = link;
            for (int depth = links.size() - 2; back >= 0; depth--) {
                path[--first] = phase.moves[back % branches];
                back = links.get(depth)[back / branches];
            }
            Prefix position = phase.arrive(starts.get(~back), Arrays.copyOfRange(path, first, path.length));
            if (position == null || position.cost() >= bound) {
                bounded |= position != null;
            } else if (phase.isLast || arrived.add(IntBuffer.wrap(position.rest()))) {
                ledger.reserve(128 + 4L * (position.rest().length + position.moves().length));
                arrivals.add(position);
                bound = phase.isLast ? position.cost() : bound;
            }
        }
    }

    /** Scores the children of a chunk of the layer. */
    private final class Scorer implements IntConsumer {
        private final Meter meter = context.meter();
        private final long[][] keys = phase.invariants.forward.keys();
        private final int[] lastLinks = links.get(links.size() - 1);
        private final long[] hashes = new long[branches];
        private final int[] sums = new int[branches];
        private final int[] farthest = new int[branches];
        private final long cheapestMove = generators.cost(phase.moves[0]);
        private final double perCost = phase.guides.length / generators.meanCost();
        private final long leastCost =
                Arrays.stream(layer.costs, 0, layer.size).min().orElse(0) + cheapestMove;

        @Override
        public void accept(int chunk) {
            for (int state = chunk * CHUNK; state < Math.min(layer.size, (chunk + 1) * CHUNK); state++) {
                meter.expand();
                meter.generated(branches);
                lookUp(state);
                score(state);
            }
        }

        private void lookUp(int state) {
            Arrays.fill(sums, 0);
            Arrays.fill(farthest, 0);
            for (ProjectionTable guide : phase.guides) {
                guide.projection.hashMoves(layer.places, state * stride, keys, hashes);
                for (int move = 0; move < branches; move++) {
                    int distance = guide.distance(hashes[move]);
                    sums[move] += distance;
                    farthest[move] = Math.max(farthest[move], Math.min(distance, guide.radius()));
                }
            }
        }

        private void score(int state) {
            ProjectionTable near = phase.near;
            int[] moves = phase.moves;
            int link = lastLinks[state];
            boolean hashed = false;
            for (int move = 0; move < branches; move++) {
                int child = state * branches + move;
                scores[child] = DROPPED;
                if (link >= 0 && generators.merge(moves[link % branches], moves[move])) {
                    continue;
                }
                int distance = near.radius() + 1;
                if (farthest[move] <= near.radius() && sums[move] <= near.radius() * phase.guides.length + 1) {
                    if (!hashed) {
                        all.hashMoves(layer.places, state * stride, keys, hashes);
                        hashed = true;
                    }
                    distance = near.distance(hashes[move]);
                }
                long cost = layer.costs[state] + generators.cost(moves[move]);
                if (cost + cheapestMove * Math.max(farthest[move], Math.min(distance, near.radius())) >= bound) {
                    bounded = true;
                } else if (distance <= near.radius()) {
                    scores[child] = NEAR;
                } else {
                    scores[child] =
                            (char) Math.min(DROPPED - 1, 1 + sums[move] + (long) ((cost - leastCost) * perCost));
                }
            }
        }
    }

    private static final class Layer {
        private final char[] places;
        private final long[] costs;
        private int size;

        Layer(int room, int stride) {
            places = new char[room * stride];
            costs = new long[room];
        }
    }
}
