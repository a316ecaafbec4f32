package dev.fewest.tables.internal.model;

import dev.fewest.api.declared.Goal;
import dev.fewest.api.declared.Move;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.IntStream;

/**
 * Finds coordinates in declared rules. A piece is a group of facts of which every move keeps exactly one true: a tile in
 * one of sixteen slots, a disc that is marked in one of four, or the value of one slot. Like pieces, which cannot be told
 * apart, make one coordinate whose values are sets of facts.
 */
final class CoordinateFinder {
    private static final int MOST_SET_ENTRIES = 1 << 19;

    final List<Coordinate> coordinates = new ArrayList<>();
    final List<CoordinateKey> readings = new ArrayList<>();

    private final Facts facts;
    private final List<Move> moves;
    private final List<Goal> goals;
    private final List<int[]> anchors;
    private final BitSet covered = new BitSet();
    private final Map<Object, Integer> tracks = new HashMap<>();

    /** The anchors are real states, which tell how many of each piece there are. */
    CoordinateFinder(Facts facts, List<Move> moves, List<Goal> goals, List<int[]> anchors, Runnable checkpoint) {
        this.facts = facts;
        this.moves = moves;
        this.goals = goals;
        this.anchors = anchors;
        List<int[]> groups = new ArrayList<>(FactGroups.byValue(facts, moves));
        groups.addAll(FactGroups.bySlot(facts, moves));
        groups.removeIf(group -> group.length < 2 || holding(group, anchors.get(0)).length == 0);
        groups.sort(Comparator.comparingInt(group -> -group.length));
        for (boolean pieces : new boolean[] {true, false}) {
            for (int[] group : groups) {
                if (Arrays.stream(group).noneMatch(covered::get)) {
                    checkpoint.run();
                    consider(group, pieces);
                }
            }
        }
    }

    private void consider(int[] group, boolean asPiece) {
        boolean eligible = asPiece
                ? holding(group, anchors.get(0)).length == 1
                : group.length <= Long.SIZE && Arrays.stream(group).anyMatch(fact -> !isImplied(fact));
        if (!eligible) {
            return;
        }
        List<GroupAction> actions = moves.stream()
                .map(move -> new GroupAction(facts, group, move.conditions(), move.effects()))
                .toList();
        if (actions.stream().noneMatch(GroupAction::duplicates)
                && (asPiece ? addPiece(group, actions) : addSets(group, actions))) {
            Arrays.stream(group).forEach(covered::set);
        }
    }

    /** Whether the fact holds just when no covered one of its slot does. */
    private boolean isImplied(int fact) {
        int first = facts.of(facts.slot(fact), 0);
        int values = facts.values(facts.slot(fact));
        return covered.get(first, first + values).cardinality() == values - 1;
    }

    private boolean addPiece(int[] group, List<GroupAction> actions) {
        int[] slots = Arrays.stream(group).map(facts::slot).distinct().toArray();
        boolean shares = slots.length > 1 && slots.length <= Long.SIZE;
        int[] twists = new int[group.length];
        for (int index = 1; index < group.length; index++) {
            boolean samePlace = !shares || facts.slot(group[index]) == facts.slot(group[index - 1]);
            twists[index] = samePlace ? twists[index - 1] + 1 : 0;
        }
        int places = shares ? slots.length : 1;
        int width = Arrays.stream(twists).max().orElseThrow() + 1;
        int[] values = new int[group.length];
        int[] factOf = new int[places * width];
        int[] next = new int[factOf.length * moves.size()];
        Arrays.fill(factOf, CoordinateKey.NO_FACT);
        Arrays.fill(next, Coordinate.ILLEGAL);
        for (int index = 0; index < group.length; index++) {
            values[index] = (shares ? Arrays.binarySearch(slots, facts.slot(group[index])) * width : 0) + twists[index];
            factOf[values[index]] = group[index];
        }
        for (int index = 0; index < group.length; index++) {
            for (int move = 0; move < moves.size(); move++) {
                int after = actions.get(move).after(index);
                if (after == GroupAction.NOT_ONE) {
                    return false;
                }
                next[values[index] * moves.size() + move] = after == Coordinate.ILLEGAL ? after : values[after];
            }
        }
        List<BitSet> allowed = allowedByGoals(
                group,
                goal -> IntStream.range(0, group.length)
                        .filter(index -> goal.after(index) != Coordinate.ILLEGAL)
                        .map(index -> values[index]));
        int track = track(shares ? Arrays.stream(slots).boxed().toList() : new Object());
        coordinates.add(new Coordinate(track, places, width, next, allowed));
        readings.add(new CoordinateKey(factOf, null));
        return true;
    }

    private boolean addSets(int[] group, List<GroupAction> actions) {
        long[] seeds = anchors.stream()
                .mapToLong(anchor -> Arrays.stream(holding(group, anchor))
                        .mapToLong(index -> 1L << index)
                        .sum())
                .toArray();
        Closure sets = Closure.of(
                        seeds, actions.stream().map(GroupAction::onSets).toList(), MOST_SET_ENTRIES)
                .orElse(null);
        if (sets == null) {
            return false;
        }
        List<BitSet> allowed = allowedByGoals(group, goal -> {
            LongFunction<OptionalLong> test = goal.onSets();
            return IntStream.range(0, sets.size())
                    .filter(value -> test.apply(sets.key(value)).isPresent());
        });
        coordinates.add(new Coordinate(track(new Object()), 1, sets.size(), sets.next(), allowed));
        readings.add(new CoordinateKey(group, sets));
        return true;
    }

    private List<BitSet> allowedByGoals(int[] group, Function<GroupAction, IntStream> passing) {
        return goals.stream()
                .map(goal -> passing.apply(new GroupAction(facts, group, goal.conditions(), List.of())))
                .map(values -> values.collect(BitSet::new, BitSet::set, BitSet::or))
                .toList();
    }

    private int track(Object slots) {
        return tracks.computeIfAbsent(slots, unused -> tracks.size());
    }

    /** The indexes of the group's facts that hold in the state. */
    private int[] holding(int[] group, int[] state) {
        return IntStream.range(0, group.length)
                .filter(index -> facts.holds(group[index], state))
                .toArray();
    }
}
