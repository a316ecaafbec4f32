package dev.fewest.api.engine;

import dev.fewest.api.Codec;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.limit.Budget;
import dev.fewest.api.table.Tables;
import java.util.List;
import java.util.Optional;

/** What the host gives an engine for one run. All threads may call it. */
public interface SearchContext extends Budget {
    /** The values of the engine's own options. */
    Options options();

    /** The calling thread's meter, which no other thread may use. */
    Meter meter();

    /** Records that no solution costs less than {@code bound}. The highest such bound is kept. */
    void lowerBound(long bound);

    /** The highest bound that has been recorded. */
    long lowerBound();

    /** The cost of the cheapest solution in hand, or {@link Long#MAX_VALUE} while there is none. */
    long upperBound();

    /** Whether someone is told of each better solution as it comes. */
    boolean isWatched();

    /** The states of that solution, from the start; none while there is none. */
    List<int[]> bestPath();

    /**
     * Hands over a solution and goes on. The host replays it and keeps the cheapest. If the search is then stopped, or
     * returns {@link Outcome#stopped}, the result is that solution, as not optimal, with the lower bound.
     */
    void offer(Outcome solution);

    /**
     * One heuristic for the whole search: the one that the user named, else the puzzle's strongest, else one that is
     * derived from the rules. If there is none, its estimates are 0.
     */
    Heuristic heuristic();

    /**
     * For an engine that can take up a stronger heuristic on the way. It tells the host that it is about to generate so many
     * more states, 0 at first, and the host may spend as much on tables. Call it on one thread, while no other is at work.
     *
     * @return the strongest heuristic that is now ready; the same object as before if nothing has changed
     */
    Heuristic heuristicFor(long work);

    /** Whether the user named a heuristic or the puzzle has one, so that the search does not rely on derived ones. */
    boolean hasOwnHeuristic();

    /**
     * Where the heuristic that the user named has tables to build against a time limit, the strongest of the puzzle's own
     * that is ready. With it an engine can {@linkplain #offer offer} a solution before the tables use up the time.
     */
    Optional<Heuristic> stopgap();

    /** Whether moves cost 1 and each layer near the start is at least three times the last, so that few states repeat. */
    boolean layersGrowFast(Problem problem);

    /** Whether a few large tables beat the methods of planning, as on pieces with move classes, and on Hanoi. */
    boolean suitsLargeTables(Problem problem);

    /** Runs the schedule's prover, with its finders beside it, until it ends or the bounds meet. */
    Outcome run(Schedule schedule);

    /** The bundled engine of this name, if it is installed. */
    Optional<SearchEngine> engine(String name);

    /** For an engine that picks among others: the result bears this one's name, and has its factor, from now on. */
    void handOver(SearchEngine engine);

    /** Says what was decided and why, for the log that {@code --verbose} shows. */
    void explain(String decision);

    /**
     * The share that is used up of the limit on time or on expansions, whichever is more, or 0 if there is neither. It
     * lets an engine choose work that it can finish.
     */
    double spent();

    /** The codec that the user chose, else the puzzle's own, else bit packing. */
    Codec codec();

    /** A dense codec: the user's choice if that is dense, and with no choice the best there is. */
    Optional<Codec> denseCodec();

    /** The table cache, which heuristics need. */
    Tables tables();
}
