package dev.fewest.tables.internal.group;

import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Goal;
import dev.fewest.api.declared.Move;
import dev.fewest.tables.internal.group.CosetSearch.Target;
import dev.fewest.tables.internal.group.CosetSearch.Verdict;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * The permutations that sequences of moves make. Where markers decide what is legal, these are the sequences that
 * bring the markers back to one home arrangement, and a state is first taken there along a fixed path.
 */
public final class MoveGroup {
    private static final int MOST_CHAINS = 64;

    private final Pieces pieces;
    private final @Nullable Markers markers;
    private final List<int[]> generators = new ArrayList<>();
    private final List<int[]> paths = new ArrayList<>();
    private final Map<IntBuffer, int[]> waysHome = new HashMap<>();
    private final Map<IntBuffer, Optional<StabiliserChain>> exactChains = new ConcurrentHashMap<>();
    private final Map<IntBuffer, Optional<StabiliserChain>> sampledChains = new ConcurrentHashMap<>();

    /** The group of all the moves, with no regard to their conditions. */
    public MoveGroup(Pieces pieces) {
        this.pieces = pieces;
        markers = null;
        generators.addAll(pieces.permutations());
        paths.add(Permutations.identity(pieces.points()));
    }

    /** The group of legal round trips from the markers of {@code home}, for reversible rules. */
    MoveGroup(DeclaredRules rules, Pieces pieces, Markers markers, int[] home, Runnable checkpoint) {
        this.pieces = pieces;
        this.markers = markers;
        int[] colours = pieces.colours(home);
        paths.add(Permutations.identity(pieces.points()));
        waysHome.put(markers.arrangement(home), paths.get(0));
        for (int at = 0; at < paths.size(); at++) {
            checkpoint.run();
            int[] state = pieces.state(Permutations.product(colours, paths.get(at)));
            for (int id = 0; id < rules.declaredMoves().size(); id++) {
                Move move = rules.declaredMoves().get(id);
                if (move.isLegal(state)) {
                    int[] path = Permutations.product(
                            paths.get(at), pieces.permutations().get(id));
                    int[] back =
                            waysHome.putIfAbsent(markers.arrangement(move.after(state)), Permutations.inverse(path));
                    if (back == null) {
                        paths.add(path);
                    } else {
                        generators.add(Permutations.product(path, back));
                    }
                }
            }
        }
    }

    /** The state's colours once its markers are home; null if they cannot get there. */
    int @Nullable [] atHome(int[] state) {
        int[] way = markers == null ? paths.get(0) : waysHome.get(markers.arrangement(state));
        return way == null ? null : Permutations.product(pieces.colours(state), way);
    }

    /** Whether some element takes the one colouring to the other. */
    Verdict connects(int[] colours, int[] wanted, Runnable checkpoint) {
        Verdict verdict = search(colours, wanted, rarity(wanted), checkpoint);
        for (int orbit = 0; verdict == Verdict.GAVE_UP && orbit < pieces.slots(); orbit++) {
            if (pieces.orbit(orbit) == orbit && failsAlone(orbit, colours.clone(), wanted.clone(), checkpoint)) {
                return Verdict.NONE;
            }
        }
        return verdict;
    }

    /** The identical pieces of other orbits can hide a fault in this one behind too many choices. */
    private boolean failsAlone(int orbit, int[] colours, int[] wanted, Runnable checkpoint) {
        int[] choices = rarity(wanted);
        for (int slot = 0; slot < pieces.slots(); slot++) {
            if (pieces.orbit(slot) != orbit) {
                choices[slot] = Integer.MAX_VALUE;
                Arrays.fill(colours, pieces.point(slot), pieces.point(slot + 1), 0);
                Arrays.fill(wanted, pieces.point(slot), pieces.point(slot + 1), 0);
            }
        }
        return search(colours, wanted, choices, checkpoint) == Verdict.NONE;
    }

    private Verdict search(int[] colours, int[] wanted, int[] choices, Runnable checkpoint) {
        return decide(slotsBy(choices), colours, chain -> CosetSearch.exactly(chain, wanted), checkpoint);
    }

    /** Whether some element takes the colours to a goal that leaves slots open. */
    Verdict reaches(int[] colours, Goal goal, AllowedValues allowed, Runnable checkpoint) {
        int[] slots = slotsBy(counts(allowed));
        return decide(slots, colours, chain -> openTarget(goal, allowed, slots), checkpoint);
    }

    /** A permutation that takes the state to the goal, if one is found. */
    public int @Nullable [] wayTo(int[] state, Goal goal, AllowedValues allowed, Runnable checkpoint) {
        int[] counts = counts(allowed);
        if (Arrays.stream(counts).anyMatch(count -> count > 1)) {
            int[] slots = slotsBy(counts);
            return find(slots, pieces.colours(state), chain -> openTarget(goal, allowed, slots), checkpoint);
        }
        int[] only = new int[state.length];
        Arrays.setAll(only, slot -> allowed.value(slot, 0));
        int[] wanted = pieces.colours(only);
        int[] slots = slotsBy(rarity(wanted));
        return find(slots, pieces.colours(state), chain -> CosetSearch.exactly(chain, wanted), checkpoint);
    }

    /** An element is proof enough, however it was found. Only to show that there is none takes the exact chain. */
    private Verdict decide(int[] slots, int[] colours, Function<StabiliserChain, Target> target, Runnable checkpoint) {
        StabiliserChain sampled = chain(slots, false, checkpoint);
        Verdict quick = sampled == null ? Verdict.NONE : CosetSearch.run(sampled, colours, target.apply(sampled));
        if (quick != Verdict.NONE) {
            // The exact chain has no fewer choices, so a search that gave up would do so again.
            return quick;
        }
        StabiliserChain chain = chain(slots, true, checkpoint);
        return chain == null ? Verdict.GAVE_UP : CosetSearch.run(chain, colours, target.apply(chain));
    }

    private int @Nullable [] find(
            int[] slots, int[] colours, Function<StabiliserChain, Target> target, Runnable checkpoint) {
        StabiliserChain chain = chain(slots, false, checkpoint);
        return chain == null ? null : CosetSearch.find(chain, colours, target.apply(chain));
    }

    private int[] counts(AllowedValues allowed) {
        int[] counts = new int[pieces.slots()];
        for (int slot = 0; slot < counts.length; slot++) {
            counts[slot] = allowed.count(slot);
        }
        return counts;
    }

    private Target openTarget(Goal goal, AllowedValues allowed, int[] slots) {
        return new Target() {
            @Override
            public boolean isMet(int[] reached) {
                return goal.holds(pieces.state(reached));
            }

            @Override
            public boolean allows(int level, int colour) {
                return allowed.allows(slots[level], colour);
            }

            @Override
            public boolean isPossible(int level, int[] reached) {
                return true;
            }
        };
    }

    /** Any of the states that these colours lead to, each as likely as the next; null if the group is too large. */
    int @Nullable [] shuffled(int[] colours, RandomGenerator random) {
        StabiliserChain chain = chain(Permutations.identity(pieces.slots()), true, () -> {});
        if (chain == null) {
            return null;
        }
        int[] mixed = Permutations.product(colours, chain.random(random));
        return pieces.state(Permutations.product(mixed, paths.get(random.nextInt(paths.size()))));
    }

    /** For each slot, how many points of its orbit have the colour that it wants. */
    private int[] rarity(int[] wanted) {
        int[] counts = new int[pieces.slots()];
        for (int slot = 0; slot < counts.length; slot++) {
            int colour = wanted[pieces.point(slot)];
            for (int other = pieces.orbit(slot); other < counts.length; other++) {
                int end = pieces.orbit(other) == pieces.orbit(slot) ? pieces.point(other + 1) : 0;
                for (int point = pieces.point(other); point < end; point++) {
                    counts[slot] += wanted[point] == colour ? 1 : 0;
                }
            }
        }
        return counts;
    }

    /** Slots with few choices come first, so that a search fails before it branches. */
    private static int[] slotsBy(int[] choices) {
        long[] keys = new long[choices.length];
        for (int slot = 0; slot < keys.length; slot++) {
            keys[slot] = (long) choices[slot] << 32 | slot;
        }
        Arrays.sort(keys);
        int[] slots = new int[keys.length];
        for (int at = 0; at < keys.length; at++) {
            slots[at] = (int) keys[at];
        }
        return slots;
    }

    /** No lock is held while a chain is made, since a checkpoint may pause its caller. */
    private @Nullable StabiliserChain chain(int[] slots, boolean exact, Runnable checkpoint) {
        Map<IntBuffer, Optional<StabiliserChain>> chains = exact ? exactChains : sampledChains;
        Optional<StabiliserChain> chain = chains.get(IntBuffer.wrap(slots));
        if (chain == null) {
            if (chains.size() >= MOST_CHAINS || chains.containsValue(Optional.empty())) {
                return null;
            }
            int[] base = new int[slots.length];
            for (int level = 0; level < base.length; level++) {
                base[level] = pieces.point(slots[level]);
            }
            chain = Optional.ofNullable(
                    exact
                            ? StabiliserChain.of(pieces.points(), base, generators, checkpoint)
                            : StabiliserChain.sampled(pieces.points(), base, generators, checkpoint));
            chains.put(IntBuffer.wrap(slots), chain);
        }
        return chain.orElse(null);
    }
}
