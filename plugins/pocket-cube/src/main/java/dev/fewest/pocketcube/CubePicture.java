package dev.fewest.pocketcube;

import dev.fewest.api.Picture;
import java.util.List;
import java.util.stream.Stream;

/** Draws the cube unfolded: U above F, D below it, and L F R B in a row. */
final class CubePicture {
    private static final int BODY = 0x1F2937;

    /** In the order of {@link Cube#COLOURS}. */
    private static final int[] PAINTS = {0xFFFFFF, 0xDC2626, 0x16A34A, 0xFDE047, 0xFB8C1A, 0x2563EB};

    private static final int[] FACE_COLUMNS = {1, 2, 1, 1, 0, 3};
    private static final int[] FACE_ROWS = {0, 1, 1, 2, 1, 1};
    private static final double FACE = 2.12;
    private static final double PITCH = 2.2;
    private static final double GAP = 0.12;

    private CubePicture() {}

    static Picture of(CubeRules rules, int[] state) {
        Picture.Builder picture = Picture.builder(3 * PITCH + FACE, 2 * PITCH + FACE);
        for (int face = 0; face < FACE_ROWS.length; face++) {
            picture.add(
                    Picture.Figure.box("face " + face, PITCH * FACE_COLUMNS[face], PITCH * FACE_ROWS[face], FACE, FACE)
                            .coloured(BODY));
        }
        List<StringBuilder> lines = Stream.generate(() -> new StringBuilder(" ".repeat(18)))
                .limit(6)
                .toList();
        int[] stickers = Corners.stickers(state);
        for (int place = 0; place < stickers.length; place++) {
            int face = place / Stickers.PER_FACE;
            int row = place % Stickers.PER_FACE / 2;
            int column = place % 2;
            char colour = rules.colourOf(stickers[place]);
            double x = PITCH * FACE_COLUMNS[face] + GAP + column;
            double y = PITCH * FACE_ROWS[face] + GAP + row;
            picture.add(Picture.Figure.box("sticker " + stickers[place], x, y, 1 - GAP, 1 - GAP)
                    .coloured(PAINTS[Cube.COLOURS.indexOf(colour)]));
            lines.get(2 * FACE_ROWS[face] + row).setCharAt(5 * FACE_COLUMNS[face] + 2 * column, colour);
        }
        lines.forEach(line -> picture.line(line.toString().stripTrailing()));
        return picture.build();
    }
}
