package dev.fewest.tables.internal.pattern;

import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Effect;
import dev.fewest.api.declared.Move;
import dev.fewest.api.limit.Budget;
import dev.fewest.tables.internal.compiled.CompiledMoves;
import dev.fewest.tables.internal.model.Effects;
import dev.fewest.tables.internal.model.Facts;
import dev.fewest.tables.internal.model.Model;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Moves the coordinates of a model beside a state. Only the pieces that arrive in the slots which a move writes are
 * touched, so sliding a tile takes two steps on a board of any size. Immutable.
 */
final class CoordinateMoves {
    private static final int END = -1;

    final CompiledMoves moves;

    /** For each move, pairs of a slot that it reads and where that slot's values begin in the tables below; then END. */
    private final int[] reads;

    private final int[] firstReads;
    /** The piece that the value becomes a fact of, or the number of coordinates for none; and that piece's value. */
    private final int[] pieces;

    private final int[] values;
    /** The coordinates of like pieces, which no one fact tells. */
    private final int[] sets;

    private final int[][] nextSets;

    /** The rules must {@link CompiledMoves#fits fit}. */
    CoordinateMoves(DeclaredRules rules, Model model, Budget budget) {
        Facts facts = model.facts();
        List<Move> declared = rules.declaredMoves();
        List<Effect> effects =
                declared.stream().flatMap(move -> move.effects().stream()).toList();
        int entries = effects.stream()
                .mapToInt(effect -> facts.values(Effects.sourceOf(effect)))
                .sum();
        budget.reserve(3L * Integer.BYTES * entries);
        moves = new CompiledMoves(rules);
        reads = new int[2 * effects.size() + declared.size()];
        firstReads = new int[declared.size()];
        pieces = new int[entries];
        values = new int[entries];
        for (int move = 0, at = 0, entry = 0; move < declared.size(); move++) {
            budget.checkpoint();
            firstReads[move] = at;
            for (Effect effect : declared.get(move).effects()) {
                int source = Effects.sourceOf(effect);
                reads[at++] = source;
                reads[at++] = entry;
                for (int value = 0; value < facts.values(source); value++, entry++) {
                    int fact = facts.of(effect.slot(), effect.valueFor(value));
                    pieces[entry] = model.pieceOf(fact);
                    values[entry] = model.valueOf(fact);
                }
            }
            reads[at++] = END;
        }
        sets = IntStream.range(0, model.coordinates().size())
                .filter(model::isSet)
                .toArray();
        nextSets = Arrays.stream(sets)
                .mapToObj(set -> model.coordinates().get(set).next())
                .toArray(int[][]::new);
    }

    /**
     * Takes the coordinates of the state through a legal move. Both arrays have one more place than there are coordinates.
     *
     * @return the union of the masks of those that may have changed
     */
    long apply(int move, int[] state, int[] coordinates, long[] masks) {
        long changed = 0;
        for (int at = firstReads[move]; reads[at] != END; at += 2) {
            int entry = reads[at + 1] + state[reads[at]];
            coordinates[pieces[entry]] = values[entry];
            changed |= masks[pieces[entry]];
        }
        for (int index = 0; index < sets.length; index++) {
            int before = coordinates[sets[index]];
            coordinates[sets[index]] = nextSets[index][before * moves.count() + move];
            changed |= coordinates[sets[index]] == before ? 0 : masks[sets[index]];
        }
        return changed;
    }
}
