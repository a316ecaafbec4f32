package dev.fewest.tables.internal.group;

import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Goal;
import dev.fewest.api.declared.Move;
import dev.fewest.tables.internal.group.CosetSearch.Exactly;
import dev.fewest.tables.internal.group.CosetSearch.Target;
import dev.fewest.tables.internal.group.CosetSearch.Verdict;
import dev.fewest.tables.internal.model.Permutations;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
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
        Verdict verdict = decide(colours, new Exactly(wanted), rarity(wanted), checkpoint);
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
        return decide(colours, new Exactly(wanted), choices, checkpoint) == Verdict.NONE;
    }

    /** Whether some element takes the colours to a goal that leaves slots open. */
    Verdict reaches(int[] colours, Goal goal, AllowedValues allowed, Runnable checkpoint) {
        return decide(colours, openTarget(goal, allowed), counts(allowed), checkpoint);
    }

    /** A permutation that takes the state to the goal, if one is found. */
    public int @Nullable [] wayTo(int[] state, Goal goal, AllowedValues allowed, Runnable checkpoint) {
        int[] only = allowed.onlyState();
        int[] wanted = only == null ? null : pieces.colours(only);
        Target target = wanted == null ? openTarget(goal, allowed) : new Exactly(wanted);
        StabiliserChain chain = chain(wanted == null ? counts(allowed) : rarity(wanted), false, checkpoint);
        return chain == null ? null : CosetSearch.find(chain, pieces.colours(state), target);
    }

    /** An element is proof enough, however it was found. Only to show that there is none takes the exact chain. */
    private Verdict decide(int[] colours, Target target, int[] choices, Runnable checkpoint) {
        StabiliserChain sampled = chain(choices, false, checkpoint);
        Verdict quick = sampled == null ? Verdict.NONE : CosetSearch.run(sampled, colours, target);
        if (quick != Verdict.NONE) {
            // The exact chain has no fewer choices, so a search that gave up would do so again.
            return quick;
        }
        StabiliserChain chain = chain(choices, true, checkpoint);
        return chain == null ? Verdict.GAVE_UP : CosetSearch.run(chain, colours, target);
    }

    private int[] counts(AllowedValues allowed) {
        int[] counts = new int[pieces.slots()];
        for (int slot = 0; slot < counts.length; slot++) {
            counts[slot] = allowed.count(slot);
        }
        return counts;
    }

    private Target openTarget(Goal goal, AllowedValues allowed) {
        return new Target() {
            @Override
            public boolean isMet(int[] reached) {
                return goal.holds(pieces.state(reached));
            }

            @Override
            public boolean allows(int point, int colour) {
                return allowed.allows(pieces.slotAt(point), colour);
            }
        };
    }

    /** Any of the states that these colours lead to, each as likely as the next; null if the group is too large. */
    int @Nullable [] shuffled(int[] colours, RandomGenerator random) {
        int[] noChoices = new int[pieces.slots()];
        StabiliserChain chain = chain(noChoices, true, () -> {});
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

    /**
     * The chain on the {@linkplain Pieces#baseBy base} for each slot's choices. No lock is held while it is made, since a
     * checkpoint may pause its caller.
     */
    private @Nullable StabiliserChain chain(int[] choices, boolean exact, Runnable checkpoint) {
        int[] base = pieces.baseBy(choices);
        Map<IntBuffer, Optional<StabiliserChain>> chains = exact ? exactChains : sampledChains;
        Optional<StabiliserChain> chain = chains.get(IntBuffer.wrap(base));
        if (chain == null) {
            if (chains.size() >= MOST_CHAINS || chains.containsValue(Optional.empty())) {
                return null;
            }
            chain = Optional.ofNullable(
                    exact
                            ? StabiliserChain.of(pieces.points(), base, generators, checkpoint)
                            : StabiliserChain.sampled(pieces.points(), base, generators, checkpoint));
            chains.put(IntBuffer.wrap(base), chain);
        }
        return chain.orElse(null);
    }
}
