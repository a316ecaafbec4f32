package dev.fewest.pocketcube;

import dev.fewest.api.Moves;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The turns of U, R and F in one metric.
 *
 * @param colours the colour that each face ends with, which the corner that is held still decides
 */
record CubeRules(boolean halfTurns, String colours) implements Rules {
    private static final Shape SHAPE = Shape.uniform(Corners.MOVING, Corners.MOVING * Corners.TWISTS);

    /** The ids of the moves, in order. */
    static int[] moveIds(boolean halfTurns) {
        return IntStream.range(0, Corners.MOVES)
                .filter(move -> allows(halfTurns, move))
                .toArray();
    }

    private static boolean allows(boolean halfTurns, int move) {
        return halfTurns || move % 3 != 1;
    }

    /** The colours only change how a state is printed, so cubes that are held differently share their tables. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CubeRules that && halfTurns == that.halfTurns;
    }

    @Override
    public int hashCode() {
        return Boolean.hashCode(halfTurns);
    }

    char colourOf(int homeSticker) {
        return colours.charAt(homeSticker / Stickers.PER_FACE);
    }

    @Override
    public Shape shape() {
        return SHAPE;
    }

    @Override
    public void moves(int[] state, Moves out) {
        for (int move = 0; move < Corners.MOVES; move++) {
            if (allows(halfTurns, move)) {
                Corners.play(move, state, out.add(move));
            }
        }
    }

    @Override
    public String moveName(int[] state, int move) {
        return Corners.turn(move).name();
    }

    /** Turning D, L or B is turning the opposite face and then the whole cube, which renames the later turns. */
    @Override
    public List<String> readMoves(int[] start, List<String> typed) {
        List<String> names = new ArrayList<>();
        int[] meant = IntStream.range(0, Stickers.FACES.length()).toArray();
        for (String word : typed) {
            Optional<List<CubeMove>> turns = CubeMove.spelledBy(word);
            if (turns.isEmpty()) {
                names.add(word);
            }
            for (CubeMove turn : turns.orElse(List.of())) {
                int face = meant[turn.face()];
                if (!turn.wholeCube()) {
                    boolean asTwo = turn.quarters() == 2 && !halfTurns;
                    CubeMove played =
                            new CubeMove(Math.min(face, Stickers.opposite(face)), asTwo ? 1 : turn.quarters(), false);
                    names.addAll(Collections.nCopies(asTwo ? 2 : 1, played.name()));
                }
                if (turn.wholeCube() || face > Stickers.opposite(face)) {
                    meant = spun(meant, new CubeMove(turn.face(), turn.quarters(), true));
                }
            }
        }
        return names;
    }

    private static int[] spun(int[] faces, CubeMove spin) {
        int[] after = new int[faces.length];
        for (int face = 0; face < faces.length; face++) {
            after[Stickers.after(spin, face * Stickers.PER_FACE) / Stickers.PER_FACE] = faces[face];
        }
        return after;
    }

    @Override
    public String print(int[] state) {
        StringBuilder text = new StringBuilder();
        int[] stickers = Corners.stickers(state);
        for (int place = 0; place < stickers.length; place++) {
            if (place > 0 && place % Stickers.PER_FACE == 0) {
                text.append('/');
            }
            text.append(colourOf(stickers[place]));
        }
        return text.toString();
    }
}
