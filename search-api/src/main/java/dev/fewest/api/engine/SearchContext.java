package dev.fewest.api.engine;

import dev.fewest.api.Codec;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Options;
import dev.fewest.api.limit.Budget;
import dev.fewest.api.table.Tables;
import java.util.Optional;

/** What the host gives an engine for one run. All threads may call it. */
public interface SearchContext extends Budget {
    /** The values of the engine's own options. */
    Options options();

    /** The calling thread's meter, which no other thread may use. */
    Meter meter();

    /** Records that no solution costs less than {@code bound}. The highest such bound is kept. */
    void lowerBound(long bound);

    /**
     * Hands over a solution and goes on. The host replays it and keeps the cheapest. If the search is then stopped, or
     * returns {@link Outcome#stopped}, the result is that solution, as not optimal, with the lower bound.
     */
    default void offer(Outcome solution) {}

    /** For an engine that picks among others: the result bears this one's name, and has its factor, from now on. */
    default void handOver(SearchEngine engine) {}

    /** Says what was decided and why, for the log that {@code --verbose} shows. */
    default void explain(String decision) {}

    /**
     * The share that is used up of the limit on time or on expansions, whichever is more, or 0 if there is neither. It
     * lets an engine choose work that it can finish.
     */
    default double spent() {
        return 0;
    }

    /**
     * Where the heuristic that the user named has tables to build against a time limit, the strongest of the puzzle's own
     * that is ready. With it an engine can {@linkplain #offer offer} a solution before the tables use up the time.
     */
    default Optional<Heuristic> stopgap() {
        return Optional.empty();
    }

    /** The codec that the user chose, else the puzzle's own, else bit packing. */
    Codec codec();

    /** A dense codec: the user's choice if that is dense, and with no choice the best there is. */
    Optional<Codec> denseCodec();

    /** The table cache, which heuristics need. */
    Tables tables();
}
