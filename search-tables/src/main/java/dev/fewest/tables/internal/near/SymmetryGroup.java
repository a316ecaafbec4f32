package dev.fewest.tables.internal.near;

import dev.fewest.api.Problem;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Goal;
import dev.fewest.api.limit.Budget;
import dev.fewest.tables.internal.compiled.CompiledMoves;
import dev.fewest.tables.internal.model.DisjointSets;
import dev.fewest.tables.internal.model.Dual;
import dev.fewest.tables.internal.model.Facts;
import dev.fewest.tables.internal.model.Model;
import dev.fewest.tables.internal.model.Permutations;
import dev.fewest.tables.internal.model.Repeats;
import dev.fewest.tables.internal.model.RuleSymmetries;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * Some symmetries of declared rules and their goals, which let a table hold one state of each class. Immutable.
 *
 * <p>A hash for them has a lane for each coset of a subgroup, and in a lane the facts that the subgroup exchanges weigh the
 * same. Any such hash is the same for symmetric states. Fewer lanes are quicker, but confuse more states that are not
 * symmetric, so a layout is tried on samples before a filter relies on it.
 */
final class SymmetryGroup {
    private static final int MOST_ELEMENTS = 128;
    private static final int MOST_POINTS = 1 << 14;
    /** With more moves than this few are legal at once, and sampling takes longer than symmetry saves. */
    private static final int MOST_MOVES = 256;
    /** A lane has at least this many bits more than it takes to count the slots. */
    private static final int LEAST_SPARE_BITS = 5;
    /** The share of a filter's tests that may be false hits through its hash alone. */
    private static final double MOST_FALSE_HITS = 0.02;
    /** There are enough samples for a hash at that limit to confuse this many pairs of them. */
    private static final int MOST_CONFUSED = 3;

    private static final int STEPS_BETWEEN_SAMPLES = 8;
    private static final long BYTES_PER_SAMPLE = 56;

    /** From the quickest to the most exact. */
    final List<Layout> layouts;

    private final CompiledRules rules;
    private final Facts facts;
    /** Each permutes the facts, and after those the moves. */
    private final List<int[]> elements;
    /** For each element and slot, the slot whose value goes there. */
    private final int[][] sources;
    /** The facts that a state can have if it reaches a goal. */
    private final boolean[] live;

    /**
     * The shape of a hash. Its subgroup is the stabiliser of a point, which is a fact or a move, or with {@link #NO_POINT}
     * the identity alone. One that merges inverses also hashes a state like its inverse, which halves a filter.
     */
    record Layout(int point, int lanes, int words, boolean mergesInverses) {
        static final int NO_POINT = -1;

        String describe() {
            return "by symmetry" + (mergesInverses ? " and inverse" : "") + " in " + lanes + " lanes of " + words
                    + " words";
        }
    }

    private SymmetryGroup(CompiledRules rules, List<int[]> elements, Budget budget) {
        this.rules = rules;
        this.elements = elements;
        facts = rules.backwards.facts;
        BitSet reachable =
                facts.spread(facts.heldIn(rules.goals), rules.backwards.rules.declaredMoves(), budget::checkpoint);
        live = new boolean[facts.count()];
        sources = new int[elements.size()][facts.slots()];
        for (int fact = reachable.nextSetBit(0); fact >= 0; fact = reachable.nextSetBit(fact + 1)) {
            live[fact] = true;
            for (int element = 0; element < sources.length; element++) {
                sources[element][facts.slot(elements.get(element)[fact])] = facts.slot(fact);
            }
        }
        layouts = listLayouts();
    }

    /** Empty if no symmetry is found. */
    static Optional<SymmetryGroup> of(CompiledRules rules, Budget budget) {
        DeclaredRules reversed = rules.backwards.rules;
        int points = rules.backwards.facts.count() + rules.backwards.moves.count();
        if (points > MOST_POINTS || rules.backwards.moves.count() > MOST_MOVES) {
            return Optional.empty();
        }
        List<Goal> goals = rules.goals.stream().map(Goal::of).toList();
        List<int[]> generators = RuleSymmetries.generators(reversed, goals, rules.goals, budget::checkpoint);
        budget.reserve(2L * Integer.BYTES * MOST_ELEMENTS * points);
        List<int[]> elements = Permutations.group(generators, points, MOST_ELEMENTS, budget::checkpoint);
        return elements.size() == 1 ? Optional.empty() : Optional.of(new SymmetryGroup(rules, elements, budget));
    }

    private List<Layout> listLayouts() {
        DisjointSets orbits = new DisjointSets(elements.get(0).length);
        elements.forEach(orbits::joinImages);
        Map<Integer, Integer> pointByLanes = new TreeMap<>();
        orbits.list().forEach(orbit -> pointByLanes.put(orbit.length, orbit[0]));
        pointByLanes.remove(1);
        pointByLanes.put(order(), Layout.NO_POINT);
        int perWord = Long.SIZE / (Integer.SIZE - Integer.numberOfLeadingZeros(facts.slots()) + LEAST_SPARE_BITS);
        List<Layout> all = new ArrayList<>();
        pointByLanes.forEach((lanes, point) -> {
            all.add(new Layout(point, lanes, (lanes + perWord - 1) / perWord, false));
            if (lanes > 3 && lanes <= perWord) {
                all.add(new Layout(point, lanes, 2, false));
            }
        });
        all.sort(Comparator.comparingInt(Layout::words).thenComparingInt(Layout::lanes));
        return all;
    }

    int order() {
        return elements.size();
    }

    /** The least of the state's images; the state itself if it has a fact that the symmetries say nothing of. */
    int[] canonical(int[] state) {
        for (int slot = 0; slot < state.length; slot++) {
            if (!live[facts.of(slot, state[slot])]) {
                return state;
            }
        }
        int[] least = state.clone();
        for (int element = 1; element < sources.length; element++) {
            int[] image = elements.get(element);
            int[] source = sources[element];
            int order = 0;
            for (int slot = 0; slot < state.length && order <= 0; slot++) {
                int value = image[facts.of(source[slot], state[source[slot]])] - facts.of(slot, 0);
                order = order == 0 ? value - least[slot] : order;
                least[slot] = order < 0 ? value : least[slot];
            }
        }
        return least;
    }

    /** Inverses need no proof here: hashing more states alike can only lower estimates. */
    StateHash hash(Layout layout, Problem problem, Budget budget) {
        int[] inverse = layout.mergesInverses() ? inverseFacts(problem, budget).orElseThrow() : elements.get(0);
        Map<Integer, int[]> kindsByCoset = new TreeMap<>();
        for (int index = 0; index < order(); index++) {
            int[] element = elements.get(index);
            int coset = layout.point() == Layout.NO_POINT ? index : Permutations.inverse(element)[layout.point()];
            int[] kinds = kindsByCoset.computeIfAbsent(coset, unused -> Arrays.copyOf(element, facts.count()));
            for (int fact = 0; fact < kinds.length; fact++) {
                kinds[fact] = Math.min(kinds[fact], Math.min(element[fact], inverse[element[fact]]));
            }
        }
        int[][] kinds = kindsByCoset.values().toArray(new int[0][]);
        return new StateHash(rules.forwards, rules.backwards, kinds, layout.words(), budget);
    }

    private static Optional<int[]> inverseFacts(Problem problem, Budget budget) {
        if (!Model.fits(problem)) {
            return Optional.empty();
        }
        Model model = Model.of(problem, budget);
        return Dual.of(model, budget::checkpoint).map(dual -> dual.onFacts(model));
    }

    /** All the layouts, after those that merge inverses and have few words. */
    List<Layout> layoutsWithInverses() {
        Stream<Layout> merging = layouts.stream()
                .filter(this::isQuick)
                .map(layout -> new Layout(layout.point(), layout.lanes(), layout.words(), true));
        return Stream.concat(merging, layouts.stream()).toList();
    }

    /** Building and searching share what symmetry saves, so a hash may be slower by about the root of the order. */
    boolean isQuick(Layout layout) {
        return layout.words() * layout.words() <= order();
    }

    /** The first quick layout that suits a filter of so many classes, by its collisions on a random walk; else the last. */
    Layout choose(double classes, boolean wantsInverses, Problem problem, Budget budget) {
        int samples = (int) Math.sqrt(2 * MOST_CONFUSED * classes / MOST_FALSE_HITS);
        boolean inverts = wantsInverses && inverseFacts(problem, budget).isPresent();
        int truth = -1;
        for (Layout layout : inverts ? layoutsWithInverses() : layouts) {
            if (isQuick(layout)) {
                int enough = distinct(samples, hash(layout, problem, budget)::of, budget) + MOST_CONFUSED;
                // In a small space, some samples really are symmetric.
                if (enough < samples && truth < 0) {
                    truth = distinct(samples, state -> rules.plainHash.of(canonical(state)), budget);
                }
                if (enough >= samples || enough >= truth) {
                    return layout;
                }
            }
        }
        return layouts.get(layouts.size() - 1);
    }

    /** How many hashes the states along a seeded walk from a goal have. */
    private int distinct(int samples, ToLongFunction<int[]> hash, Budget budget) {
        CompiledMoves moves = rules.backwards.moves;
        SplittableRandom random = new SplittableRandom(1);
        budget.reserve(BYTES_PER_SAMPLE * samples);
        long[] hashes = new long[samples];
        int[][] states = {rules.goals.get(0).clone(), new int[facts.slots()]};
        for (int sample = 0, now = 0; sample < samples; sample++) {
            if (sample % Long.SIZE == 0) {
                budget.checkpoint();
            }
            for (int steps = 0, tries = 0; steps < STEPS_BETWEEN_SAMPLES && tries < 8 * moves.count(); tries++) {
                int move = random.nextInt(moves.count());
                if (moves.isLegal(move, states[now])) {
                    moves.apply(move, states[now], states[1 - now]);
                    now = 1 - now;
                    steps++;
                }
            }
            hashes[sample] = hash.applyAsLong(states[now]);
        }
        int distinct = Repeats.in(hashes).distinct();
        budget.release(BYTES_PER_SAMPLE * samples);
        return distinct;
    }
}
