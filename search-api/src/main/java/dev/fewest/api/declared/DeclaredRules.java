package dev.fewest.api.declared;

import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import dev.fewest.api.Solvability;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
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
 * <p>Two are equal if their shapes and moves are. What is derived from them is worked out on first use and
 * kept with the object, so build it once for all the instances that share it.
 */
public final class DeclaredRules implements Rules {
    private final Shape shape;
    private final Move[] moves;
    private final List<Move> moveList;
    private final @Nullable Function<int[], String> printer;
    private final @Nullable UnaryOperator<List<String>> moveReader;
    private final boolean unitCosts;
    private final int hash;
    private volatile @Nullable MoveIndex index;
    private @Nullable Reversal reversal;
    private @Nullable Rearrangements rearrangements;
    private boolean soughtPieces;

    private DeclaredRules(
            Shape shape,
            List<Move> moves,
            @Nullable Function<int[], String> printer,
            @Nullable UnaryOperator<List<String>> moveReader) {
        this.shape = shape;
        this.moves = moves.toArray(new Move[0]);
        this.moveList = List.copyOf(moves);
        this.printer = printer;
        this.moveReader = moveReader;
        boolean unit = true;
        for (Move move : moves) {
            unit &= move.cost() == 1;
        }
        unitCosts = unit;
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

    /** A quicker way to list the moves where there are many. {@link #moves} does not use it, and so can check it. */
    public MoveIndex index() {
        MoveIndex known = index;
        if (known == null) {
            index = known = new MoveIndex(this);
        }
        return known;
    }

    /** These rules less some moves. The others keep their order, but not their ids. */
    public DeclaredRules without(Predicate<Move> dropped) {
        List<Move> kept = new ArrayList<>(moveList);
        return kept.removeIf(dropped) ? withMoves(kept) : this;
    }

    DeclaredRules withMoves(List<Move> others) {
        return new DeclaredRules(shape, others, printer, moveReader);
    }

    /**
     * Rules whose moves lead from a state to exactly those that have a move to it, at the same costs: these very rules
     * if they are reversible. A move that overwrites a value has a backward move for each value that it may have been;
     * the result is empty if that makes more than 131,072.
     */
    public Optional<DeclaredRules> reversed() {
        return Optional.ofNullable(reversal().backward());
    }

    /** Whether every backward move was found among the forward ones. */
    public boolean isReversible() {
        return reversal().isReversible();
    }

    /** Maps a move's id to that of the move which always undoes it, if each has one. */
    public Optional<IntUnaryOperator> inverses() {
        return reversal().hasInverses() ? Optional.of(reversal()) : Optional.empty();
    }

    /**
     * {@linkplain Problem.Builder#moveClasses Move classes} for the states that {@code start} can reach. There are some
     * if the moves only rearrange and twist pieces, their conditions test only a few of them, such as a blank, and the
     * others are all distinct.
     */
    public Optional<ToIntFunction<int[]>> moveClasses(int[] start) {
        Rearrangements found = rearrangements();
        return found != null && found.markers().areFew(start) && found.markers().othersAreDistinct(start)
                ? Optional.of(found.markers())
                : Optional.empty();
    }

    /**
     * For a problem with these rules that lacks move classes only because some pieces are identical: one that has them,
     * and no goal, in which the pieces are told apart. The same sequences of move ids are legal in both, and two that
     * meet there meet here.
     */
    public Optional<Problem> withDistinctPieces(Problem problem) {
        Rearrangements found = rearrangements();
        if (found == null || !found.markers().areFew(problem.start())) {
            return Optional.empty();
        }
        DistinctPieces distinct = found.distinct();
        return Optional.of(Problem.builder(problem.puzzle(), problem.source(), distinct.rules())
                .start(distinct.stateFor(problem.start()))
                .goals(List.of())
                .build());
    }

    /** Whether the state can reach one of the goals, by the Schreier-Sims method, where moves only rearrange pieces. */
    public Solvability solvability(int[] state, List<Goal> goals) {
        Rearrangements found = rearrangements();
        return found == null ? Solvability.unknown() : found.solvability(state, goals);
    }

    /** One of the states that this one can reach, each equally likely; empty unless the moves form a group. */
    public Optional<int[]> shuffled(int[] state, RandomGenerator random) {
        Rearrangements found = rearrangements();
        return Optional.ofNullable(found == null ? null : found.shuffled(state, random));
    }

    private synchronized Reversal reversal() {
        if (reversal == null) {
            reversal = new Reversal(this);
        }
        return reversal;
    }

    private synchronized @Nullable Rearrangements rearrangements() {
        if (!soughtPieces) {
            Pieces pieces = Pieces.of(this);
            rearrangements = pieces == null ? null : new Rearrangements(this, pieces);
            soughtPieces = true;
        }
        return rearrangements;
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
        for (Move move : moves) {
            if (move.name().equals(name)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public List<String> readMoves(List<String> typed) {
        return moveReader == null ? typed : moveReader.apply(typed);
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
        private @Nullable UnaryOperator<List<String>> moveReader;

        private Builder(Shape shape) {
            this.shape = shape;
        }

        /** Adds a move, to be given its conditions and effects. Its name is one word, which other moves may share. */
        public Move.Builder move(String name) {
            boolean oneWord = !name.isEmpty();
            for (int at = 0; at < name.length(); at++) {
                oneWord &= !Character.isWhitespace(name.charAt(at)) && !Character.isSpaceChar(name.charAt(at));
            }
            if (!oneWord) {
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
            List<Move> built = new ArrayList<>(moves.size());
            for (Move.Builder move : moves) {
                built.add(move.build());
            }
            return new DeclaredRules(shape, built, printer, moveReader);
        }
    }
}
