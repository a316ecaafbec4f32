package dev.fewest.api.declared;

import dev.fewest.api.Moves;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Rules that tools can read: a list of {@link Move}s, whose ids are their places in it. Immutable.
 *
 * <pre>{@code
 * DeclaredRules.Builder rules = DeclaredRules.builder(Shape.permutation(4));
 * for (int cell = 0; cell < 3; cell++) {
 *     rules.move("right").when(cell, 0).swap(cell, cell + 1);
 *     rules.move("left").when(cell + 1, 0).swap(cell, cell + 1);
 * }
 * }</pre>
 *
 * <p>Two are equal if their shapes and moves are, and equal rules share all that is derived from them.
 */
public final class DeclaredRules implements Rules {
    private final Shape shape;
    private final Move[] moves;
    private final List<Move> moveList;
    private final @Nullable Function<int[], String> printer;
    private final UnaryOperator<List<String>> moveReader;
    private final boolean unitCosts;
    private final int hash;

    private DeclaredRules(
            Shape shape,
            List<Move> moves,
            @Nullable Function<int[], String> printer,
            UnaryOperator<List<String>> moveReader) {
        this.shape = shape;
        this.moves = moves.toArray(new Move[0]);
        this.moveList = List.copyOf(moves);
        this.printer = printer;
        this.moveReader = moveReader;
        unitCosts = moves.stream().allMatch(move -> move.cost() == 1);
        hash = Arrays.hashCode(this.moves) * 31 + shape.slots();
    }

    /** Starts rules for states of this shape. */
    public static Builder builder(Shape shape) {
        return new Builder(shape);
    }

    /** The moves, by id. */
    public List<Move> declaredMoves() {
        return moveList;
    }

    /** These rules less some moves. The others keep their order, but not their ids. */
    public DeclaredRules without(Predicate<Move> dropped) {
        List<Move> kept = new ArrayList<>(moveList);
        return kept.removeIf(dropped) ? new DeclaredRules(shape, kept, printer, moveReader) : this;
    }

    @Override
    public Shape shape() {
        return shape;
    }

    @Override
    public void moves(int[] state, Moves out) {
        for (int id = 0; id < moves.length; id++) {
            Move move = moves[id];
            if (move.isLegal(state)) {
                move.write(state, out.add(id, move.cost()));
            }
        }
    }

    /** The declared name. Where several legal moves share it, the later ones get {@code #2}, {@code #3} and so on. */
    @Override
    public String moveName(int[] state, int move) {
        String name = moves[move].name();
        int place = 1;
        for (int id = 0; id < move; id++) {
            place += moves[id].name().equals(name) && moves[id].isLegal(state) ? 1 : 0;
        }
        if (place == 1) {
            return name;
        }
        String suffix = "#" + place;
        while (declares(name + suffix)) {
            suffix = "#0" + suffix.substring(1);
        }
        return name + suffix;
    }

    private boolean declares(String name) {
        return moveList.stream().anyMatch(move -> move.name().equals(name));
    }

    @Override
    public List<String> readMoves(int[] start, List<String> typed) {
        return moveReader.apply(typed);
    }

    @Override
    public String print(int[] state) {
        return printer == null ? Rules.super.print(state) : printer.apply(state);
    }

    @Override
    public boolean unitCosts() {
        return unitCosts;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof DeclaredRules that
                        && hash == that.hash
                        && shape.toString().equals(that.shape.toString())
                        && Arrays.equals(moves, that.moves));
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return moves.length + " declared moves on " + shape;
    }

    /** Collects rules. */
    public static final class Builder {
        private final Shape shape;
        private final List<Move.Builder> moves = new ArrayList<>();
        private final Map<IntBuffer, int[]> knownMaps = new HashMap<>();
        private @Nullable Function<int[], String> printer;
        private UnaryOperator<List<String>> moveReader = UnaryOperator.identity();

        private Builder(Shape shape) {
            this.shape = shape;
        }

        /** Adds a move, to be given its conditions and effects. Its name is one word, which other moves may share. */
        public Move.Builder move(String name) {
            if (name.isEmpty()
                    || name.chars().anyMatch(sign -> Character.isWhitespace(sign) || Character.isSpaceChar(sign))) {
                throw new IllegalArgumentException("a move's name must be one word, not '" + name + "'");
            }
            Move.Builder move = new Move.Builder(name, shape, knownMaps);
            moves.add(move);
            return move;
        }

        /** Spells states; see {@link Rules#print}. */
        public Builder print(Function<int[], String> spelling) {
            printer = spelling;
            return this;
        }

        /** Reads other spellings of moves; see {@link Rules#readMoves}. */
        public Builder readMoves(UnaryOperator<List<String>> reader) {
            moveReader = reader;
            return this;
        }

        /** Finishes the rules. */
        public DeclaredRules build() {
            return new DeclaredRules(
                    shape, moves.stream().map(Move.Builder::build).toList(), printer, moveReader);
        }
    }
}
