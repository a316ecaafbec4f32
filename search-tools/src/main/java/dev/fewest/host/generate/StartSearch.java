package dev.fewest.host.generate;

import dev.fewest.api.Codec;
import dev.fewest.api.Excerpt;
import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.kit.DistanceTable;
import dev.fewest.api.limit.StopReason;
import dev.fewest.host.Exploration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;

/** Finds other starts for a layout: in a list of its states where that is cheap or the last hope, else by climbing. */
final class StartSearch {
    /** The size of a quick listing, in moves times slots. It holds all of the 8-puzzle. */
    private static final long QUICK_LISTING = 16_000_000;

    /** A small space is climbed only until that has cost about as much as listing it would. */
    private static final long SMALL_SPACE = 1 << 24;

    private static final long EXPLORABLE_SPACE = 8_000_000_000L;
    private static final long STATES_LISTED_PER_SEARCH = 10_000;
    private static final int SHORT_PATIENCE = 150;
    private static final int LONG_PATIENCE = 1500;
    private static final int BARREN_BEFORE_REUSE = 20;
    private static final int MOST_BARREN = 1000;
    private static final int MOST_SPARES = 64;
    private static final int LONGEST_STATE = 80;

    private final FoundInstances instances;
    private final Searches searches;
    private final SplittableRandom random;

    StartSearch(FoundInstances instances, SplittableRandom random) {
        this.instances = instances;
        this.searches = instances.searches();
        this.random = random;
    }

    /** Returns only when it has considered every state that goes with the problem's rules and goal, and names those. */
    String search(Problem base) {
        return exhaust(base, listQuickly(base).orElseGet(() -> searchHarder(base)));
    }

    /**
     * Takes one instance from each random problem while they come easily, since those of one problem are much alike.
     * When they do not, it goes back to earlier problems, and on to the puzzle's examples. It stays with the first
     * problem whose goal can be reached from too many states to list quickly, as that has variety enough.
     */
    String search(Problem first, BaseProblems bases) {
        if (!bases.varyFrom(first)) {
            return search(first);
        }
        Deque<Map.Entry<Problem, StartPool>> spare = new ArrayDeque<>();
        Problem base = first;
        for (int barren = 0;
                barren < MOST_BARREN;
                base = barren < BARREN_BEFORE_REUSE ? bases.next() : bases.nextExample()) {
            Optional<StartPool> listed = listQuickly(base);
            if (listed.isEmpty() && Searches.runsBackwards(base)) {
                return exhaust(base, searchHarder(base));
            }
            barren = yields(base, listed, spare) ? 0 : barren + 1;
            while (barren >= BARREN_BEFORE_REUSE && !spare.isEmpty()) {
                Map.Entry<Problem, StartPool> earlier = spare.remove();
                if (instances.takeOne(earlier.getKey(), earlier.getValue(), random)) {
                    spare.add(earlier);
                    barren = BARREN_BEFORE_REUSE - 1;
                }
            }
        }
        throw new GenerationEnded(
                StopReason.OTHER,
                MOST_BARREN + " random problems in a row gave no more; give an instance to start from,"
                        + " or try another distance or seed");
    }

    private String exhaust(Problem base, StartPool candidates) {
        while (instances.takeOne(base, candidates, random)) {
            searches.checkpoint();
        }
        return statesOf(base) + candidates.remark(instances.band(base));
    }

    private StartPool searchHarder(Problem base) {
        Optional<Codec> dense =
                searches.attempt(base, 0, SearchContext::denseCodec).flatMap(codec -> codec);
        long space = dense.map(codec -> codec.denseSize().orElseThrow()).orElse(Long.MAX_VALUE);
        boolean quickSteps = space <= SMALL_SPACE
                && Searches.runsBackwards(base)
                && searches.call(base, dense.orElseThrow()::stepper).isPresent();
        Optional<StartPool> listed = quickSteps ? list(base, Long.MAX_VALUE) : Optional.empty();
        if (listed.isPresent()) {
            return listed.get();
        }
        Climber climber = new Climber(base, instances, random);
        if (!climber.anchor()) {
            return new StartPool(base, -1);
        }
        climber.climb(LONG_PATIENCE, space <= SMALL_SPACE ? space / STATES_LISTED_PER_SEARCH : Long.MAX_VALUE);
        listed = space > SMALL_SPACE && space <= EXPLORABLE_SPACE ? exploreForFew(base) : Optional.empty();
        listed = listed.or(() -> list(base, Long.MAX_VALUE));
        while (listed.isEmpty()) {
            // Nothing can be proven now, so only a limit or success ends this.
            climber.climb(LONG_PATIENCE, Long.MAX_VALUE);
        }
        return listed.get();
    }

    private boolean yields(Problem base, Optional<StartPool> listed, Deque<Map.Entry<Problem, StartPool>> spare) {
        if (listed.isEmpty()) {
            Climber climber = new Climber(base, instances, random);
            return climber.anchor() && climber.climb(SHORT_PATIENCE, Long.MAX_VALUE);
        }
        boolean took = instances.takeOne(base, listed.get(), random);
        if (took && spare.size() < MOST_SPARES) {
            spare.add(Map.entry(base, listed.get()));
        }
        return took;
    }

    private Optional<StartPool> listQuickly(Problem base) {
        int[] start = base.start();
        int moves =
                searches.call(base, () -> new Moves(base.rules()).from(start).size());
        return list(base, QUICK_LISTING / Math.max(16, start.length) / Math.max(4, moves));
    }

    private Optional<StartPool> list(Problem base, long mostStates) {
        Distances.Band band = instances.band(base);
        return searches.attempt(base, mostStates, context -> {
            DistanceTable table = Searches.runsBackwards(base)
                    ? DistanceTable.nearGoals(base, band.most(), context)
                    : DistanceTable.ofReachable(base, context);
            return StartPool.of(table, band, instances.wantsUnique(), context);
        });
    }

    /** An explorer needs a few bits a state where a listing needs tens of bytes, but it shows only a few states. */
    private Optional<StartPool> exploreForFew(Problem base) {
        if (!Searches.runsBackwards(base) || !base.rules().unitCosts()) {
            return Optional.empty();
        }
        Distances.Band band = instances.band(base);
        Exploration all = searches.explore(base, (int) Math.min(band.most(), Integer.MAX_VALUE));
        int deepest = all.layers().size() - 1;
        if (!all.isComplete() || deepest < 0 || deepest > band.least()) {
            return Optional.empty();
        }
        StartPool few = new StartPool(base, deepest);
        if (deepest < band.least()) {
            return Optional.of(few);
        }
        all.farthest().stream().sorted(Arrays::compare).forEach(state -> few.add(state, deepest));
        return all.layers().get(deepest) == all.farthest().size() ? Optional.of(few) : Optional.empty();
    }

    private String statesOf(Problem base) {
        boolean backwards = Searches.runsBackwards(base);
        List<int[]> ends = backwards ? base.goals().orElseThrow() : List.of(base.start());
        if (ends.size() != 1) {
            return "the states that can reach a goal of this instance";
        }
        String state = searches.call(base, () -> base.rules().print(ends.get(0)));
        return (backwards ? "the states that can reach " : "the states that can be reached from ")
                + Excerpt.of(state, LONGEST_STATE);
    }
}
