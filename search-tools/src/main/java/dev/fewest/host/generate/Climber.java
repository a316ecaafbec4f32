package dev.fewest.host.generate;

import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.TreeSet;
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

    private final Problem base;
    private final FoundInstances instances;
    private final Searches searches;
    private final SplittableRandom random;
    private final Distances.Band band;
    private final List<Start> anchors = new ArrayList<>();
    private final Set<int[]> offered = new TreeSet<>(Arrays::compare);
    private final Map<int[], Result> measured = new TreeMap<>(Arrays::compare);
    private final Walker walker;
    private long measurements;

    /** It rises through the band with each find, and begins again when a climb falls short of it. */
    private long target;

    Climber(Problem base, FoundInstances instances, SplittableRandom random) {
        this.base = base;
        this.instances = instances;
        this.searches = instances.searches();
        this.random = random;
        band = instances.band(base);
        target = band.least();
        walker = new Walker(base, instances, random);
    }

    /** Finds states of known distance to climb from, and returns false if there can be none. */
    boolean anchor() {
        if (Searches.runsBackwards(base)) {
            base.goals().orElseThrow().forEach(goal -> anchors.add(new Start(goal, 0)));
        } else {
            for (Start start : searches.along(searches.solveRepeatably(base))) {
                long left = start.distance();
                if (base.predecessors().isPresent() ? left <= band.most() : (left >= target || anchors.isEmpty())) {
                    anchors.add(start);
                }
            }
        }
        return !anchors.isEmpty();
    }

    /** Climbs until {@code patience} searches in a row, or {@code mostSearches} in all, are spent; true if it found any. */
    boolean climb(long patience, long mostSearches) {
        boolean found = false;
        for (long lastFind = measurements; measurements - lastFind < patience && measurements < mostSearches; ) {
            Start top = ascend(anchors.get(random.nextInt(anchors.size())));
            boolean taken = band.contains(top.distance()) && offered.add(top.state()) && instances.offer(base, top);
            target = taken && top.distance() == target && target < band.most() ? target + 1 : band.least();
            walker.adapt(taken);
            if (taken) {
                found = true;
                lastFind = measurements;
            }
        }
        return found;
    }

    /** Unlike {@link Problem#startingAt}, this spares the puzzle the writing of a source. */
    private Problem startedAt(int[] state) {
        return searches.call(base, () -> base.toBuilder().start(state).build());
    }

    private Start ascend(Start anchor) {
        measurements++;
        searches.checkpoint();
        measured.clear();
        Start here = anchor;
        int stride = LONGEST_WALK;
        int misses = 0;
        int detours = 0;
        // Where there are many moves, a good one takes many tries to hit.
        int mostMisses = searches.call(
                base,
                () -> Math.max(
                        MISSES_BEFORE_DETOUR,
                        new Moves(base.rules()).from(anchor.state()).size()));
        while (here.distance() != target && detours < MOST_DETOURS) {
            boolean detour = misses == mostMisses;
            Start from = here;
            int steps = (int) Math.min(stride, gap(here));
            int[] state =
                    searches.call(base, () -> detour ? walker.stray(from, target) : walker.walk(from, target, steps));
            Start there = measure(state);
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
    private @Nullable Start measure(int[] state) {
        boolean mustBeUnique = instances.wantsUnique();
        searches.checkpoint();
        Result result = measured.get(state);
        if (result == null) {
            result = mustBeUnique ? searches.count(startedAt(state)) : searches.solve(startedAt(state));
            measurements++;
            measured.put(state, result);
        }
        boolean holds = result.status() == Status.SOLVED && (!mustBeUnique || Searches.isUnique(result));
        return holds ? new Start(state, result.distance().orElseThrow()) : null;
    }

    private long gap(Start start) {
        return Math.abs(start.distance() - target);
    }
}
