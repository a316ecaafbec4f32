package dev.fewest.host.generate;

import dev.fewest.api.Codec;
import dev.fewest.api.Moves;
import dev.fewest.api.Predecessors;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Meter;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.limit.SearchStopped;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Lists the states at one distance, by Dijkstra's algorithm from the goals. A problem that cannot be run backwards has
 * all that its start can reach listed first, and the moves between those states turned round.
 */
final class Listing {
    private static final long UNREACHED = Long.MAX_VALUE;
    private static final long NONE = -1;
    private static final int BUCKET_BYTES = 96;

    private final Problem problem;
    private final SearchContext context;
    private final long target;
    private final long mostMoves;
    private final StateIndex states;
    private final Moves moves;
    private final int[] state;

    /** For each state, twice its distance, plus one if it is known to have several optimal solutions. */
    private final LongList labels;

    /** The queue: for each distance, the head of a list in {@link #queued} of pairs (state, next). */
    private final TreeMap<Long, long[]> buckets = new TreeMap<>();

    private final LongList queued;

    /** Moves turned round: for each state, the head of a list in {@link #arrivals} of triples (from, cost, next). */
    private final LongList lastArrival;

    private final LongList arrivals;
    private long movesMade;

    Listing(Problem problem, SearchContext context, long target, long mostMoves) {
        this.problem = problem;
        this.context = context;
        this.target = target;
        this.mostMoves = mostMoves;
        states = new StateIndex(Codec.packed(problem.rules().shape()), context);
        moves = new Moves(problem.rules());
        state = problem.start();
        labels = new LongList(context);
        queued = new LongList(context);
        lastArrival = new LongList(context);
        arrivals = new LongList(context);
    }

    static boolean runsBackwards(Problem problem) {
        return problem.predecessors().isPresent() && problem.goals().isPresent();
    }

    /** All the states at the distance; with {@code unique}, but for those known to have several solutions. */
    Layer layer(boolean unique) {
        context.progress("listing states", -1);
        Predecessors backwards = runsBackwards(problem) ? problem.predecessors().orElseThrow() : null;
        if (backwards == null) {
            listForwards();
        } else {
            problem.goals().orElseThrow().forEach(goal -> improve(idOf(goal), 0));
        }
        long deepest = settle(backwards);
        LongList codes = new LongList(context);
        for (int id = 0; id < states.size(); id++) {
            if (labels.get(id) == 2 * target || (labels.get(id) == 2 * target + 1 && !unique)) {
                states.copyCode(id, codes);
            }
        }
        return new Layer(Codec.packed(problem.rules().shape()), state.length, codes.toArray(), deepest);
    }

    private void listForwards() {
        Meter meter = context.meter();
        idOf(state);
        lastArrival.add(NONE);
        for (int id = 0; id < states.size(); id++) {
            meter.expand();
            states.read(id, state);
            if (problem.isGoal(state)) {
                improve(id, 0);
            }
            charge(moves.from(state).size());
            for (int index = 0; index < moves.size(); index++) {
                int to = idOf(moves.state(index));
                if (to == lastArrival.size()) {
                    lastArrival.add(NONE);
                }
                long arrival = arrivals.add(id);
                arrivals.add(moves.cost(index));
                arrivals.add(lastArrival.get(to));
                lastArrival.set(to, arrival);
            }
        }
    }

    /** Labels every state up to the target, and returns the greatest distance among them, or -1. */
    private long settle(@Nullable Predecessors backwards) {
        long deepest = -1;
        Meter meter = context.meter();
        while (!buckets.isEmpty()) {
            Map.Entry<Long, long[]> bucket = buckets.pollFirstEntry();
            context.release(BUCKET_BYTES);
            long distance = bucket.getKey();
            for (long link = bucket.getValue()[0]; link != NONE; link = queued.get(link + 1)) {
                int id = (int) queued.get(link);
                if (labels.get(id) / 2 == distance) {
                    deepest = distance;
                    if (distance < target || !problem.rules().unitCosts()) {
                        meter.expand();
                        relaxArrivals(id, backwards);
                    }
                }
            }
        }
        return deepest;
    }

    private void relaxArrivals(int id, @Nullable Predecessors backwards) {
        long label = labels.get(id);
        long room = target - label / 2;
        if (backwards == null) {
            for (long link = lastArrival.get(id); link != NONE; link = arrivals.get(link + 2)) {
                if (arrivals.get(link + 1) <= room) {
                    relax((int) arrivals.get(link), label + 2 * arrivals.get(link + 1));
                }
            }
            return;
        }
        states.read(id, state);
        charge(moves.into(state, backwards).size());
        for (int index = 0; index < moves.size(); index++) {
            if (moves.cost(index) <= room) {
                relax(idOf(moves.state(index)), label + 2 * moves.cost(index));
            }
        }
    }

    private void relax(int id, long label) {
        long known = labels.get(id);
        if (label / 2 < known / 2) {
            improve(id, label);
        } else if (label / 2 == known / 2 && known > 1) {
            // At distance 0 a tie may be a move out of a goal, which is no solution.
            labels.set(id, known | 1);
        }
    }

    private void improve(int id, long label) {
        labels.set(id, label);
        long[] head = buckets.computeIfAbsent(label / 2, distance -> {
            context.reserve(BUCKET_BYTES);
            return new long[] {NONE};
        });
        long link = queued.add(id);
        queued.add(head[0]);
        head[0] = link;
    }

    private int idOf(int[] wanted) {
        int id = states.add(wanted);
        if (id == labels.size()) {
            labels.add(UNREACHED);
        }
        return id;
    }

    private void charge(int count) {
        movesMade += count;
        if (movesMade > mostMoves) {
            throw new SearchStopped("there are too many states to list");
        }
    }
}
