package dev.fewest.tables.internal.compiled;

import dev.fewest.api.Shape;
import dev.fewest.api.declared.Condition;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Effect;
import dev.fewest.api.declared.Move;
import dev.fewest.tables.internal.model.Effects;
import dev.fewest.tables.internal.model.Facts;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Declared moves as flat tables, in which every test is one comparison and every effect one look-up. Immutable. */
public final class CompiledMoves {
    /** A kernel adds costs as ints. */
    private static final long HIGHEST_COST = 1 << 16;

    private static final long MOST_ENTRIES = 1 << 22;

    private final int slots;
    private final boolean unconditional;
    private final int[] costs;
    /** For each move, pairs of a slot and a value that it must hold, or the value's complement if it must not. */
    private final int[][] tests;
    /** For each move, pairs of slots that must be equal. */
    private final int[][] equalities;
    /** For each move, triples of a slot, its source, and where in {@link #maps} the source's values begin. */
    private final int[][] effects;

    private final int[] maps;

    /** The rules must {@link #fits fit}. */
    public CompiledMoves(DeclaredRules rules) {
        List<Move> moves = rules.declaredMoves();
        Shape shape = rules.shape();
        slots = shape.slots();
        unconditional = moves.stream().allMatch(move -> move.conditions().isEmpty());
        costs = new int[moves.size()];
        tests = new int[moves.size()][];
        equalities = new int[moves.size()][];
        effects = new int[moves.size()][];
        List<Integer> allMaps = new ArrayList<>();
        Map<IntBuffer, Integer> offsets = new HashMap<>();
        for (int id = 0; id < moves.size(); id++) {
            Move move = moves.get(id);
            costs[id] = (int) move.cost();
            IntStream.Builder tested = IntStream.builder();
            IntStream.Builder equal = IntStream.builder();
            for (Condition condition : move.conditions()) {
                (condition.kind() == Condition.Kind.SAME ? equal : tested)
                        .add(condition.slot())
                        .add(condition.kind() == Condition.Kind.IS_NOT ? ~condition.operand() : condition.operand());
            }
            tests[id] = tested.build().toArray();
            equalities[id] = equal.build().toArray();
            IntStream.Builder written = IntStream.builder();
            for (Effect effect : move.effects()) {
                int[] map = Effects.mapOf(effect, shape);
                int offset = offsets.computeIfAbsent(IntBuffer.wrap(map), unused -> allMaps.size());
                if (offset == allMaps.size()) {
                    Arrays.stream(map).forEach(allMaps::add);
                }
                written.add(effect.slot()).add(Effects.sourceOf(effect)).add(offset);
            }
            effects[id] = written.build().toArray();
        }
        maps = allMaps.stream().mapToInt(Integer::intValue).toArray();
    }

    /** Whether the tables would be small enough, and the costs. */
    public static boolean fits(DeclaredRules rules) {
        long entries = Facts.countOf(rules.shape());
        for (Move move : rules.declaredMoves()) {
            if (move.cost() > HIGHEST_COST) {
                return false;
            }
            for (Effect effect : move.effects()) {
                entries += rules.shape().size(Effects.sourceOf(effect));
            }
        }
        return entries <= MOST_ENTRIES;
    }

    public int count() {
        return costs.length;
    }

    public int slots() {
        return slots;
    }

    public int cost(int move) {
        return costs[move];
    }

    public boolean isUnconditional() {
        return unconditional;
    }

    public boolean isLegal(int move, int[] state) {
        return unconditional || passesTests(move, state);
    }

    private boolean passesTests(int move, int[] state) {
        int[] tested = tests[move];
        for (int at = 0; at < tested.length; at += 2) {
            int value = tested[at + 1];
            if (value >= 0 ? state[tested[at]] != value : state[tested[at]] == ~value) {
                return false;
            }
        }
        int[] equal = equalities[move];
        for (int at = 0; at < equal.length; at += 2) {
            if (state[equal[at]] != state[equal[at + 1]]) {
                return false;
            }
        }
        return true;
    }

    public void apply(int move, int[] state, int[] next) {
        System.arraycopy(state, 0, next, 0, slots);
        int[] written = effects[move];
        for (int at = 0; at < written.length; at += 3) {
            next[written[at]] = maps[written[at + 2] + state[written[at + 1]]];
        }
    }
}
