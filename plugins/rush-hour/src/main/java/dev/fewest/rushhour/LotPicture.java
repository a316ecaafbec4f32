package dev.fewest.rushhour;

import dev.fewest.api.Picture;

/** Draws the lot with its exit, its walls, and each vehicle with its letter and windows. */
final class LotPicture {
    private static final int KERB = 0x475569;
    private static final int ASPHALT = 0xD5DBE3;
    private static final int GLASS = 0x334155;
    private static final int RED = 0xE5322D;
    private static final int[] PAINTS = {
        0x60A5FA, 0xFACC15, 0x4ADE80, 0xC4A1FB, 0xFDBA74, 0x2DD4BF, 0xF9A8D4, 0xA3E635, 0x7DD3FC, 0xD6B98C, 0x99A3F9
    };
    private static final double RIM = 0.2;
    private static final double GAP = 0.09;
    private static final double WINDOW = 0.16;
    private static final double BONNET = 0.36;

    private LotPicture() {}

    static Picture of(Lot lot, Piece red, int[] state) {
        double width = lot.columns() + 2 * RIM;
        double height = lot.rows() + 2 * RIM;
        Picture.Builder picture = Picture.builder(width, height)
                .add(Picture.Figure.box("kerb", 0, 0, width, height).coloured(KERB))
                .add(Picture.Figure.box("exit", width - 1, RIM + red.lane(), 1, 1)
                        .coloured(ASPHALT))
                .add(Picture.Figure.box("lot", RIM, RIM, lot.columns(), lot.rows())
                        .coloured(ASPHALT));
        char[] cells = lot.cells(state);
        for (int cell = 0; cell < cells.length; cell++) {
            if (cells[cell] == Lot.WALL) {
                int row = cell / lot.columns();
                picture.add(Picture.Figure.box("wall " + cell, RIM + cell % lot.columns(), RIM + row, 1, 1)
                        .coloured(KERB));
            }
        }
        for (int index = 0; index < state.length; index++) {
            Piece piece = lot.pieces().get(index);
            addVehicle(picture, piece, state[index], piece.equals(red) ? RED : PAINTS[index % PAINTS.length]);
        }
        addLines(picture, lot, red, cells);
        return picture.build();
    }

    private static void addVehicle(Picture.Builder picture, Piece piece, int place, int paint) {
        String letter = String.valueOf(piece.letter());
        picture.add(part(letter, piece, place + GAP, piece.length() - 2 * GAP, GAP)
                .coloured(paint)
                .labelled(letter));
        picture.add(
                part(letter + " rear", piece, place + BONNET, WINDOW, 2.5 * GAP).coloured(GLASS));
        picture.add(
                part(letter + " front", piece, place + piece.length() - BONNET - 1.5 * WINDOW, 1.5 * WINDOW, 2.5 * GAP)
                        .coloured(GLASS));
    }

    /** A box that lies along the piece's lane, {@code margin} from each of its sides. */
    private static Picture.Figure part(String id, Piece piece, double from, double length, double margin) {
        double side = RIM + piece.lane() + margin;
        return piece.horizontal()
                ? Picture.Figure.box(id, RIM + from, side, length, 1 - 2 * margin)
                : Picture.Figure.box(id, side, RIM + from, 1 - 2 * margin, length);
    }

    private static void addLines(Picture.Builder picture, Lot lot, Piece red, char[] cells) {
        String edge = "+" + "-".repeat(2 * lot.columns() + 1) + "+";
        picture.line(edge);
        for (int row = 0; row < lot.rows(); row++) {
            StringBuilder line = new StringBuilder("|");
            for (int column = 0; column < lot.columns(); column++) {
                char cell = cells[row * lot.columns() + column];
                line.append(' ').append(cell == lot.empty() ? '.' : cell == Lot.WALL ? '#' : cell);
            }
            picture.line(line.append(row == red.lane() ? " >" : " |").toString());
        }
        picture.line(edge);
    }
}
