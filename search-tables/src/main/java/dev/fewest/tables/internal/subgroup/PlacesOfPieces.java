package dev.fewest.tables.internal.subgroup;

import dev.fewest.api.Shape;
import dev.fewest.api.declared.Condition;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Effect;
import dev.fewest.api.declared.Goal;
import dev.fewest.api.declared.Move;
import dev.fewest.tables.internal.model.Effects;
import dev.fewest.tables.internal.model.Facts;
import dev.fewest.tables.internal.model.Permutations;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Turns rules whose slots say where each piece is into rules whose slots say what is in each place. Pieces that every move
 * treats alike share their places. A place holds one more than the number of its piece, or 0.
 */
final class PlacesOfPieces {
    private static final long MOST_ENTRIES = 1 << 20;

    private final List<Move> moves;
    private final int pieces;
    /** By piece: the place for its value 0. */
    private final int[] firstPlaces;
    /** For each kind of piece, by {@code move * values + value}: the value after the move. */
    private final List<int[]> kinds = new ArrayList<>();

    private int places;

    /** The rules must {@link #suit}. */
    PlacesOfPieces(DeclaredRules rules) {
        Shape shape = rules.shape();
        moves = rules.declaredMoves();
        pieces = shape.slots();
        int[][] next = new int[pieces][];
        Arrays.setAll(
                next,
                piece -> IntStream.range(0, moves.size() * shape.size(piece))
                        .map(entry -> entry % shape.size(piece))
                        .toArray());
        for (int move = 0; move < moves.size(); move++) {
            for (Effect effect : moves.get(move).effects()) {
                int[] map = Effects.mapOf(effect, shape);
                System.arraycopy(map, 0, next[effect.slot()], move * map.length, map.length);
            }
        }
        firstPlaces = new int[pieces];
        Map<IntBuffer, Integer> known = new HashMap<>();
        for (int piece = 0; piece < pieces; piece++) {
            Integer first = known.putIfAbsent(IntBuffer.wrap(next[piece]), places);
            firstPlaces[piece] = first == null ? places : first;
            if (first == null) {
                kinds.add(next[piece]);
                places += shape.size(piece);
            }
        }
    }

    /** Whether the rules are small, and moves only permute the values within slots. */
    static boolean suit(DeclaredRules rules) {
        List<Move> moves = rules.declaredMoves();
        return !moves.isEmpty()
                && Facts.countOf(rules.shape()) <= MOST_ENTRIES / moves.size()
                && moves.stream()
                        .flatMap(move -> move.effects().stream())
                        .allMatch(effect -> effect.source() == effect.slot()
                                && Permutations.isPermutation(Effects.mapOf(effect, rules.shape())));
    }

    DeclaredRules rules() {
        DeclaredRules.Builder byPlace = DeclaredRules.builder(Shape.uniform(places, pieces + 1));
        for (int move = 0; move < moves.size(); move++) {
            Move.Builder turned =
                    byPlace.move(moves.get(move).name()).cost(moves.get(move).cost());
            int first = 0;
            for (int[] next : kinds) {
                int values = next.length / moves.size();
                for (int value = 0; value < values; value++) {
                    turned.copy(first + next[move * values + value], first + value);
                }
                first += values;
            }
        }
        return byPlace.build();
    }

    int[] state(int[] byPiece) {
        int[] state = new int[places];
        for (int piece = 0; piece < pieces; piece++) {
            state[firstPlaces[piece] + byPiece[piece]] = piece + 1;
        }
        return state;
    }

    /** Only the conditions that fix a slot's value are kept, so a solution must be replayed. */
    Goal goal(Goal byPiece) {
        return Goal.where(byPiece.conditions().stream()
                .filter(test -> test.kind() == Condition.Kind.IS)
                .map(test -> Condition.is(firstPlaces[test.slot()] + test.operand(), test.slot() + 1))
                .toList());
    }
}
