package dev.fewest.host.generate;

import dev.fewest.api.Problem;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.limit.StopReason;
import dev.fewest.host.Exploration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;

/** Decides where a generator looks: in a list of the states where that is cheap or the last hope, else by climbing. */
final class Prospector {
    /** The size of a quick listing, in moves times slots. It holds all of the 8-puzzle. */
    private static final long QUICK_LISTING = 16_000_000;

    /** A small space is climbed only until that has cost about as much as listing it would. */
    private static final long SMALL_SPACE = 16_000_000;

    private static final long EXPLORABLE_SPACE = 8_000_000_000L;
    private static final long STATES_LISTED_PER_SEARCH = 10_000;
    private static final int SHORT_PATIENCE = 150;
    private static final int LONG_PATIENCE = 1500;
    private static final int BARREN_BEFORE_REUSE = 20;
    private static final int MOST_BARREN = 1000;
    private static final int MOST_SPARE_LAYERS = 64;
    private static final int LONGEST_QUOTE = 80;

    private final Harvest harvest;
    private final Probes probes;
    private final SplittableRandom random;
    private String statesSearched = "";

    Prospector(Harvest harvest, SplittableRandom random) {
        this.harvest = harvest;
        this.probes = harvest.probes();
        this.random = random;
    }

    /** In words, the states that a search which returned has been through. */
    String statesSearched() {
        return statesSearched;
    }

    /** Returns only when every state that goes with the problem's rules and goal has been considered. */
    void search(Problem base) {
        exhaust(base, listQuickly(base));
    }

    /**
     * Takes one instance from each random problem while they come easily, since those of one problem are much alike.
     * When they do not, it goes back to earlier problems, and on to the puzzle's examples. It stays with the first
     * problem whose goal can be reached from too many states to list quickly, as that has variety enough.
     */
    void search(BaseProblems bases) {
        Problem base = bases.next();
        if (!bases.varyFrom(base)) {
            search(base);
            return;
        }
        Deque<Map.Entry<Problem, Layer>> spare = new ArrayDeque<>();
        for (int barren = 0;
                barren < MOST_BARREN;
                base = barren < BARREN_BEFORE_REUSE ? bases.next() : bases.nextExample()) {
            Optional<Layer> layer = listQuickly(base);
            if (layer.isEmpty() && Listing.runsBackwards(base)) {
                exhaust(base, layer);
                return;
            }
            barren = yields(base, layer, spare) ? 0 : barren + 1;
            while (barren >= BARREN_BEFORE_REUSE && !spare.isEmpty()) {
                Map.Entry<Problem, Layer> earlier = spare.remove();
                if (takeOne(earlier.getKey(), earlier.getValue())) {
                    spare.add(earlier);
                    barren = BARREN_BEFORE_REUSE - 1;
                }
            }
        }
        throw new Harvest.Over(
                StopReason.OTHER,
                MOST_BARREN + " random problems in a row gave no more; give an instance to start from,"
                        + " or try another distance or seed");
    }

    private void exhaust(Problem base, Optional<Layer> listed) {
        Layer layer = listed.orElseGet(() -> searchHarder(base));
        while (takeOne(base, layer)) {
            probes.checkpoint();
        }
        statesSearched = statesOf(base) + layer.remark(harvest.distance());
    }

    private Layer searchHarder(Problem base) {
        Optional<Layer> dense = probes.attempt(
                        base, run -> DenseListing.layer(base, run, harvest.distance(), harvest.wantsUnique()))
                .flatMap(found -> found);
        if (dense.isPresent()) {
            return dense.get();
        }
        Climber climber = new Climber(base, harvest, random);
        if (!climber.anchor()) {
            return Layer.of(base, List.of(), -1);
        }
        long space = sizeOfSpace(base);
        climber.climb(LONG_PATIENCE, space <= SMALL_SPACE ? space / STATES_LISTED_PER_SEARCH : Long.MAX_VALUE);
        boolean explorable = space > SMALL_SPACE && space <= EXPLORABLE_SPACE;
        Optional<Layer> layer = explorable ? exploreForFew(base) : Optional.empty();
        layer = layer.or(() -> list(base, Long.MAX_VALUE));
        while (layer.isEmpty()) {
            // Nothing can be proven now, so only a limit or success ends this.
            climber.climb(LONG_PATIENCE, Long.MAX_VALUE);
        }
        return layer.get();
    }

    private boolean yields(Problem base, Optional<Layer> layer, Deque<Map.Entry<Problem, Layer>> spare) {
        if (layer.isEmpty()) {
            Climber climber = new Climber(base, harvest, random);
            return climber.anchor() && climber.climb(SHORT_PATIENCE, Long.MAX_VALUE);
        }
        boolean took = takeOne(base, layer.get());
        if (took && spare.size() < MOST_SPARE_LAYERS) {
            spare.add(Map.entry(base, layer.get()));
        }
        return took;
    }

    private boolean takeOne(Problem base, Layer layer) {
        while (!layer.isEmpty()) {
            if (harvest.offer(base, layer.draw(random))) {
                return true;
            }
        }
        return false;
    }

    private Optional<Layer> listQuickly(Problem base) {
        int slots =
                probes.fewest().call(base.puzzle(), () -> base.rules().shape().slots());
        return list(base, QUICK_LISTING / Math.max(16, slots));
    }

    private Optional<Layer> list(Problem base, long mostMoves) {
        return probes.attempt(
                base, run -> new Listing(base, run, harvest.distance(), mostMoves).layer(harvest.wantsUnique()));
    }

    /** An explorer needs a few bits a state where a listing needs tens of bytes, but it shows only a few states. */
    private Optional<Layer> exploreForFew(Problem base) {
        if (!Listing.runsBackwards(base) || !base.rules().unitCosts()) {
            return Optional.empty();
        }
        Exploration all = probes.explore(base, (int) Math.min(harvest.distance(), Integer.MAX_VALUE));
        int deepest = all.layers().size() - 1;
        if (!all.isComplete() || deepest < 0) {
            return Optional.empty();
        }
        if (deepest < harvest.distance()) {
            return Optional.of(Layer.of(base, List.of(), deepest));
        }
        return all.layers().get(deepest) == all.farthest().size()
                ? Optional.of(Layer.of(base, all.farthest(), deepest))
                : Optional.empty();
    }

    private long sizeOfSpace(Problem base) {
        return probes.attempt(base, SearchContext::denseCodec)
                .flatMap(dense -> dense)
                .map(codec -> codec.denseSize().orElseThrow())
                .orElse(Long.MAX_VALUE);
    }

    private String statesOf(Problem base) {
        boolean backwards = Listing.runsBackwards(base);
        List<int[]> ends = backwards ? base.goals().orElseThrow() : List.of(base.start());
        if (ends.size() != 1) {
            return "the states that can reach a goal of this instance";
        }
        String state = probes.fewest().call(base.puzzle(), () -> base.rules().print(ends.get(0)));
        return (backwards ? "the states that can reach " : "the states that can be reached from ")
                + (state.length() > LONGEST_QUOTE ? state.substring(0, LONGEST_QUOTE) + "..." : state);
    }
}
