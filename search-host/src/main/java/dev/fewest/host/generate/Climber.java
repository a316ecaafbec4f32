package dev.fewest.host.generate;

import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.host.Result;
import dev.fewest.host.Solution;
import dev.fewest.host.Status;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds states at a distance by hill climbing: a random walk, a search to measure where it led, and a step there
 * if that is no farther off. A walk costs no more than the gap that remains, so no search is much harder than the last
 * must be. Only distances steer it, never the solver's choice of path, so the threads do not change what it finds.
 */
final class Climber {
    private static final int LONGEST_WALK = 4096;
    private static final int MISSES_BEFORE_DETOUR = 8;
    private static final int MOST_DETOURS = 12;

    @SuppressWarnings("ArrayRecordComponent") // Footholds are never compared.
    private record Foothold(int[] state, long distance) {}

    private final Problem base;
    private final Harvest harvest;
    private final Probes probes;
    private final SplittableRandom random;
    private final long target;
    private final List<Foothold> anchors = new ArrayList<>();
    private final Set<int[]> offered = new TreeSet<>(Arrays::compare);
    private final Map<int[], Result> measured = new TreeMap<>(Arrays::compare);
    private final Walker walker;
    private long searches;

    Climber(Problem base, Harvest harvest, SplittableRandom random) {
        this.base = base;
        this.harvest = harvest;
        this.probes = harvest.probes();
        this.random = random;
        target = harvest.distance();
        walker = new Walker(base, harvest, random);
    }

    /** Finds states of known distance to climb from, and returns false if there can be none. */
    boolean anchor() {
        if (Listing.runsBackwards(base)) {
            base.goals().orElseThrow().forEach(goal -> anchors.add(new Foothold(goal, 0)));
        } else {
            probes.solveRepeatably(base).solution().ifPresent(this::anchorAlong);
        }
        return !anchors.isEmpty();
    }

    /** Climbs until {@code patience} searches in a row, or {@code mostSearches} in all, are spent; true if it found any. */
    boolean climb(long patience, long mostSearches) {
        boolean found = false;
        for (long lastFind = searches; searches - lastFind < patience && searches < mostSearches; ) {
            Foothold top = ascend(anchors.get(random.nextInt(anchors.size())));
            boolean taken = top.distance() == target && offered.add(top.state()) && harvest.offer(base, top.state());
            walker.adapt(taken);
            if (taken) {
                found = true;
                lastFind = searches;
            }
        }
        return found;
    }

    /** Every state on an optimal path is as far from the goal as the rest of the path costs. */
    private void anchorAlong(Solution solution) {
        List<int[]> states = solution.states();
        long left = solution.cost();
        for (int step = 0; step < states.size(); step++) {
            if (step > 0) {
                left -= costOf(states.get(step - 1), states.get(step));
            }
            if (base.predecessors().isPresent() ? left <= target : (left >= target || step == 0)) {
                anchors.add(new Foothold(states.get(step), left));
            }
        }
    }

    /** The cheapest move between two states of a solution. */
    private long costOf(int[] from, int[] to) {
        Moves moves = probes.fewest().call(base.puzzle(), () -> new Moves(base.rules()).from(from));
        return IntStream.range(0, moves.size())
                .filter(index -> Arrays.equals(moves.state(index), to))
                .mapToLong(moves::cost)
                .min()
                .orElseThrow();
    }

    /** Unlike {@link Problem#startingAt}, this spares the puzzle the writing of a source. */
    private Problem startedAt(int[] state) {
        return probes.fewest()
                .call(base.puzzle(), () -> base.toBuilder().start(state).build());
    }

    private Foothold ascend(Foothold anchor) {
        searches++;
        probes.checkpoint();
        measured.clear();
        Foothold here = anchor;
        int stride = LONGEST_WALK;
        int misses = 0;
        int detours = 0;
        // Where there are many moves, a good one takes many tries to hit.
        int mostMisses = probes.fewest()
                .call(
                        base.puzzle(),
                        () -> Math.max(
                                MISSES_BEFORE_DETOUR,
                                new Moves(base.rules()).from(anchor.state()).size()));
        while (here.distance() != target && detours < MOST_DETOURS) {
            boolean detour = misses == mostMisses;
            Foothold from = here;
            int steps = (int) Math.min(stride, gap(here));
            int[] state = probes.fewest()
                    .call(
                            base.puzzle(),
                            () -> detour
                                    ? walker.stray(from.state(), from.distance())
                                    : walker.walk(from.state(), from.distance(), steps));
            Foothold there = measure(state);
            boolean closer = there != null && gap(there) < gap(here);
            if (there != null && (detour || gap(there) <= gap(here))) {
                here = there;
            }
            stride = closer ? Math.min(2 * steps, LONGEST_WALK) : 1 + random.nextInt(Math.max(2, steps / 2));
            misses = closer || detour ? 0 : misses + 1;
            detours += detour ? 1 : 0;
        }
        return here;
    }

    /** A state has one solution only if each on its path has, so no other is worth standing on. */
    private @Nullable Foothold measure(int[] state) {
        boolean mustBeUnique = harvest.wantsUnique();
        probes.checkpoint();
        Result result = measured.get(state);
        if (result == null) {
            result = mustBeUnique ? probes.count(startedAt(state)) : probes.solve(startedAt(state));
            searches++;
            measured.put(state, result);
        }
        boolean holds = result.status() == Status.SOLVED && (!mustBeUnique || Probes.isUnique(result));
        return holds ? new Foothold(state, result.distance().orElseThrow()) : null;
    }

    private long gap(Foothold foothold) {
        return Math.abs(foothold.distance() - target);
    }
}
