package dev.fewest.tables.internal.near;

import dev.fewest.api.Shape;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Effect;
import dev.fewest.api.declared.Move;
import dev.fewest.api.limit.Budget;
import dev.fewest.tables.internal.compiled.CompiledMoves;
import dev.fewest.tables.internal.model.Effects;
import dev.fewest.tables.internal.model.Facts;
import dev.fewest.tables.internal.model.Permutations;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Declared moves in one direction, and which are worth making after which if all cost 1. A pair is left out if it does no
 * more than one move does, or if its moves share no slot and come in falling order. The first shortest path, in order of
 * move ids, has no such pair. Immutable.
 */
final class PrunedMoves {
    private static final int MOST_MOVES = 256;
    private static final int MOST_ENTRIES = 1 << 19;

    final DeclaredRules rules;
    final Facts facts;
    final CompiledMoves moves;
    /** For each move the moves that may follow it, and last of all, every move. */
    final int[][] followers;

    PrunedMoves(DeclaredRules rules, Budget budget) {
        this.rules = rules;
        budget.reserve(Integer.BYTES * Facts.countOf(rules.shape()));
        facts = new Facts(rules.shape());
        moves = new CompiledMoves(rules);
        followers = followersOf(rules, budget);
    }

    /** What share of all moves are worth making after one. */
    double followerShare() {
        double pairs = 0;
        for (int move = 0; move < moves.count(); move++) {
            pairs += followers[move].length;
        }
        return pairs / Math.max(1, (double) moves.count() * moves.count());
    }

    private static int[][] followersOf(DeclaredRules rules, Budget budget) {
        List<Move> moves = rules.declaredMoves();
        int[][] followers = new int[moves.size() + 1][];
        Arrays.fill(followers, Permutations.identity(moves.size()));
        if (moves.size() > MOST_MOVES
                || !rules.unitCosts()
                || Facts.countOf(rules.shape()) * moves.size() > MOST_ENTRIES) {
            return followers;
        }
        List<BitSet> slots = moves.stream().map(Effects::slotsOf).toList();
        Set<Map<Integer, IntBuffer>> shorter = new HashSet<>(List.of(Map.of()));
        moves.stream()
                .filter(move -> move.conditions().isEmpty())
                .forEach(move -> shorter.add(product(rules.shape(), List.of(move))));
        for (int id = 0; id < moves.size(); id++) {
            budget.checkpoint();
            int first = id;
            followers[first] = IntStream.range(0, moves.size())
                    .filter(second -> second >= first || slots.get(first).intersects(slots.get(second)))
                    .filter(second -> !slots.get(first).equals(slots.get(second))
                            || !shorter.contains(product(rules.shape(), List.of(moves.get(first), moves.get(second)))))
                    .toArray();
        }
        return followers;
    }

    /** For each slot that the moves change, played in order: its source, then what each value of that becomes. */
    private static Map<Integer, IntBuffer> product(Shape shape, List<Move> moves) {
        Map<Integer, IntBuffer> product = new TreeMap<>();
        for (Move move : moves) {
            Map<Integer, IntBuffer> before = new TreeMap<>(product);
            for (Effect effect : move.effects()) {
                IntBuffer known = before.get(Effects.sourceOf(effect));
                int[] image = known == null
                        ? unchanged(shape, Effects.sourceOf(effect))
                        : known.array().clone();
                for (int at = 1; at < image.length; at++) {
                    image[at] = effect.valueFor(image[at]);
                }
                product.put(effect.slot(), IntBuffer.wrap(image));
            }
        }
        product.entrySet().removeIf(entry -> Arrays.equals(entry.getValue().array(), unchanged(shape, entry.getKey())));
        return product;
    }

    private static int[] unchanged(Shape shape, int slot) {
        int[] image = new int[1 + shape.size(slot)];
        Arrays.setAll(image, at -> at == 0 ? slot : at - 1);
        return image;
    }
}
