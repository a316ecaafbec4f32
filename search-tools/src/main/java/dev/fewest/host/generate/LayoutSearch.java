package dev.fewest.host.generate;

import dev.fewest.api.InputException;
import dev.fewest.api.Problem;
import dev.fewest.api.Source;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.kit.DistanceTable;
import dev.fewest.host.Batch;
import dev.fewest.host.Fewest;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * Finds new layouts by simulated annealing. Each round changes the layout in several ways, measures the changes on all
 * cores, and moves to one of them or stays. A layout is worth the distance of its hardest position, less a little for
 * the work of listing its states. Only counts steer it, so the threads do not change what it finds.
 */
final class LayoutSearch {
    private static final int CHANGES_PER_ROUND = 16;
    private static final int MOST_ROUNDS_IN_VAIN = 50;
    private static final int POSITIONS_KEPT = 3;
    private static final double TEMPERATURE = 0.03;
    private static final double PRICE_OF_WORK = 0.15;
    private static final long LEAST_ALLOWANCE = 2_000;
    private static final long MOST_STATES_LISTED = 200_000;
    private static final long MOST_EXPANDED_IN_SOLVING = 2_000_000;

    /**
     * A layout that can be won.
     *
     * @param positions where to make the next change; the hardest comes first
     * @param work the expansions that it took to measure
     */
    private record Layout(Problem problem, List<Start> positions, StartPool candidates, long work) {
        long hardest() {
            return positions.get(0).distance();
        }

        /** With Gumbel noise, so that taking the greatest draws from the Boltzmann distribution. */
        double noisyWorth(SplittableRandom random) {
            return StrictMath.log1p((double) hardest())
                    - PRICE_OF_WORK * StrictMath.log(100.0 + (double) work)
                    - TEMPERATURE * StrictMath.log(-StrictMath.log(random.nextDouble()));
        }
    }

    private final FoundInstances instances;
    private final Searches searches;
    private final Fewest fewest;
    private final SplittableRandom random;

    /** Where a layout has too many states to list, only its start is measured, by the solver. */
    private boolean listing;

    LayoutSearch(FoundInstances instances, SplittableRandom random) {
        this.instances = instances;
        this.searches = instances.searches();
        this.fewest = searches.fewest();
        this.random = random;
    }

    static boolean canChange(Fewest fewest, Problem problem) {
        return fewest.call(problem.puzzle(), () -> problem.puzzle().mutate(problem, new SplittableRandom(0)))
                .isPresent();
    }

    /**
     * Changes a layout until it gives one instance, or seems stuck. Its neighbours would give others much like that one.
     *
     * @param isNew whether the layout may give the instance as it stands
     * @return false if the layout cannot be won, or is too hard to measure
     */
    boolean anneal(Problem base, boolean isNew) {
        Optional<Optional<Layout>> listed = list(base, MOST_STATES_LISTED, random.split());
        listing = listed.isPresent();
        Layout here =
                listed.orElseGet(() -> solve(base, MOST_EXPANDED_IN_SOLVING)).orElse(null);
        if (here == null || (isNew && instances.takeOne(base, here.candidates(), random))) {
            return here != null;
        }
        long hardest = here.hardest();
        for (int inVain = 0; inVain < MOST_ROUNDS_IN_VAIN; inVain++) {
            List<Layout> changed = changesOf(here);
            double best = here.noisyWorth(random);
            for (Layout next : changed) {
                if (!(next.candidates().isEmpty() || isLaidOutAs(base, next.problem()))
                        && instances.takeOne(next.problem(), next.candidates(), random)) {
                    return true;
                }
                double worth = next.noisyWorth(random);
                here = worth > best ? next : here;
                best = Math.max(best, worth);
            }
            inVain = here.hardest() > hardest ? -1 : inVain;
            hardest = Math.max(hardest, here.hardest());
        }
        return true;
    }

    /** Changes can cancel out. Equal rules may still have other goals, which the sources tell apart. */
    private boolean isLaidOutAs(Problem base, Problem changed) {
        int[] start = changed.start();
        return fewest.call(
                base.puzzle(),
                () -> changed.source().equals(base.source())
                        || (changed.rules().equals(base.rules())
                                && base.startingAt(start).source().equals(changed.source())));
    }

    private List<Layout> changesOf(Layout layout) {
        List<Layout> changed = new ArrayList<>();
        long allowance = Math.min(
                listing ? MOST_STATES_LISTED : MOST_EXPANDED_IN_SOLVING, Math.max(LEAST_ALLOWANCE, 2 * layout.work()));
        searches.checkpoint();
        try (Batch<Optional<Layout>> batch = new Batch<>(searches.threads(), next -> next.ifPresent(changed::add))) {
            for (int change = 0; change < CHANGES_PER_ROUND; change++) {
                SplittableRandom own = random.split();
                batch.submit(() -> change(layout, own)
                        .flatMap(next ->
                                listing ? list(next, allowance, own).flatMap(found -> found) : solve(next, allowance)));
            }
        }
        return changed;
    }

    private Optional<Problem> change(Layout layout, SplittableRandom own) {
        Problem problem = layout.problem();
        int[] position =
                layout.positions().get(own.nextInt(layout.positions().size())).state();
        try {
            Optional<Source> changed =
                    fewest.call(problem.puzzle(), () -> problem.puzzle().mutate(problem.startingAt(position), own));
            return changed.map(source -> fewest.problem(problem.puzzle(), source));
        } catch (InputException refused) {
            return Optional.empty();
        }
    }

    /** Empty if there are too many states; holds nothing if none of them can be won. */
    private Optional<Optional<Layout>> list(Problem problem, long allowance, SplittableRandom own) {
        return searches.attemptCharged(problem, allowance, context -> listed(problem, context, own));
    }

    private Optional<Layout> listed(Problem problem, SearchContext context, SplittableRandom own) {
        DistanceTable table = DistanceTable.ofReachable(problem, context);
        Distances.Band band = instances.band(problem);
        int rank = StartPool.lastWithin(table, band.most());
        while (rank > 0
                && instances.wantsUnique()
                && !StartPool.hasOneSolution(table, table.state(table.nearest(rank)))) {
            rank--;
        }
        List<Start> positions = new ArrayList<>();
        for (; rank >= 0 && positions.size() < POSITIONS_KEPT; rank = own.nextInt(table.solvable())) {
            positions.add(new Start(table.state(table.nearest(rank)), table.distance(table.nearest(rank))));
        }
        return positions.isEmpty()
                ? Optional.empty()
                : Optional.of(new Layout(
                        problem, positions, StartPool.of(table, band, instances.wantsUnique(), context), table.size()));
    }

    /** Each state on an optimal path is as far from the goal as the rest of the path costs. */
    private Optional<Layout> solve(Problem problem, long allowance) {
        Distances.Band band = instances.band(problem);
        return searches.solveWithin(problem, allowance).flatMap(result -> {
            List<Start> path = new ArrayList<>(searches.along(result));
            path.removeIf(start -> start.distance() > band.most());
            StartPool candidates = new StartPool(problem, -1);
            path.stream()
                    .filter(start -> band.contains(start.distance()))
                    .forEach(start -> candidates.add(start.state(), start.distance()));
            return path.stream()
                    .findFirst()
                    .map(first -> new Layout(
                            problem, List.of(first), candidates, result.work().expanded()));
        });
    }
}
