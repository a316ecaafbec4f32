package dev.fewest.twisty;

import dev.fewest.api.Picture;
import dev.fewest.api.Picture.Figure;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Draws each set as a row of pieces, such as {@code 3+1} for piece 3 with a twist of 1; green where the goal has it. */
final class SetsPicture {
    private static final int ACROSS = 12;
    private static final double WIDE = 1.4;
    private static final double PITCH = 1.6;
    private static final double LINE = 1.2;
    private static final double NAME = 3;
    private static final int HOME = 0x86D3A5;
    private static final int AWAY = 0xF6D38A;
    private static final int HEADING = 0xE2E8F0;

    private SetsPicture() {}

    static Picture of(List<PieceKinds> sets, int[] state) {
        int rows = 0;
        int columns = 0;
        int nameWidth = 0;
        int cellWidth = 0;
        for (PieceKinds kinds : sets) {
            rows += (kinds.orbit().size() + ACROSS - 1) / ACROSS;
            columns = Math.max(columns, Math.min(ACROSS, kinds.orbit().size()));
            nameWidth = Math.max(nameWidth, kinds.orbit().name().length());
            for (int value = 0; value < kinds.values(); value++) {
                cellWidth = Math.max(cellWidth, label(kinds, value).length());
            }
        }
        Picture.Builder picture = Picture.builder(NAME + PITCH * columns, LINE * (rows - 1) + 1);
        int row = 0;
        for (PieceKinds kinds : sets) {
            Orbit orbit = kinds.orbit();
            picture.add(Figure.box(orbit.name(), 0, LINE * row, NAME, 1)
                    .coloured(HEADING)
                    .labelled(orbit.name()));
            Map<Integer, Integer> copies = new HashMap<>();
            for (int first = orbit.first(); first < orbit.end(); first += ACROSS, row++) {
                StringBuilder line = new StringBuilder(padded(first == orbit.first() ? orbit.name() : "", nameWidth));
                for (int slot = first; slot < Math.min(orbit.end(), first + ACROSS); slot++) {
                    int value = state[slot];
                    String id = orbit.name() + " " + kinds.kind(value) + " "
                            + copies.merge(kinds.kind(value), 1, Integer::sum);
                    picture.add(Figure.box(id, NAME + PITCH * (slot - first + 1) - WIDE, LINE * row, WIDE, 1)
                            .coloured(kinds.suits(0, slot, value) ? HOME : AWAY)
                            .labelled(label(kinds, value)));
                    line.append(padded(label(kinds, value), cellWidth));
                }
                picture.line(line.toString().stripTrailing());
            }
        }
        return picture.build();
    }

    private static String label(PieceKinds kinds, int value) {
        return kinds.piece(value) + (kinds.orientation(value) == 0 ? "" : "+" + kinds.orientation(value));
    }

    /** Two spaces leave room for the mark of a change. */
    private static String padded(String text, int width) {
        return text + " ".repeat(width + 2 - text.length());
    }
}
