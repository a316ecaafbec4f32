package dev.fewest.twisty.cube;

import dev.fewest.api.Picture;
import dev.fewest.api.Picture.Figure;
import java.util.Arrays;

/** Draws the cube unfolded: U above F, D below it, and L F R B in a row. */
final class CubePicture {
    private static final int BODY = 0x1F2937;

    /** In the order of {@link Stickers#COLOURS}. */
    private static final int[] PAINTS = {0xFFFFFF, 0xDC2626, 0x16A34A, 0xFDE047, 0xFB8C1A, 0x2563EB};

    private static final int[] FACE_COLUMNS = {1, 2, 1, 1, 0, 3};
    private static final int[] FACE_ROWS = {0, 1, 1, 2, 1, 1};
    private static final double GAP = 0.12;

    private CubePicture() {}

    static Picture of(int size, String cube) {
        double side = size + GAP;
        double pitch = side + GAP;
        Picture.Builder picture = Picture.builder(3 * pitch + side, 2 * pitch + side)
                .key("The cube unfolded: L, F, R and B from left to right, with U above F and D below it.");
        char[][] lines = new char[3 * size][4 * (2 * size + 1)];
        Arrays.stream(lines).forEach(line -> Arrays.fill(line, ' '));
        for (int face = 0, sticker = 0; face < FACE_ROWS.length; face++) {
            double left = pitch * FACE_COLUMNS[face];
            double top = pitch * FACE_ROWS[face];
            picture.add(Figure.box("face " + face, left, top, side, side).coloured(BODY));
            for (int row = 0; row < size; row++) {
                for (int column = 0; column < size; column++, sticker++) {
                    picture.add(Figure.box("sticker " + sticker, left + GAP + column, top + GAP + row, 1 - GAP, 1 - GAP)
                            .coloured(PAINTS[Stickers.COLOURS.indexOf(cube.charAt(sticker))]));
                    lines[size * FACE_ROWS[face] + row][(2 * size + 1) * FACE_COLUMNS[face] + 2 * column] =
                            cube.charAt(sticker);
                }
            }
        }
        Arrays.stream(lines).forEach(line -> picture.line(new String(line).stripTrailing()));
        return picture.build();
    }
}
