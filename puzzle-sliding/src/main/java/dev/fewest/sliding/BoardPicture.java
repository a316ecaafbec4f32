package dev.fewest.sliding;

import dev.fewest.api.Picture;

/** Draws a board: tiles that are home in one colour, the others in another. */
final class BoardPicture {
    private static final int TRAY = 0x475569;
    private static final int HOME = 0x86D3A5;
    private static final int AWAY = 0xF6D38A;
    private static final double RIM = 0.12;
    private static final double GAP = 0.04;

    private BoardPicture() {}

    static Picture of(Size size, int[] board, int[] goal) {
        double width = size.columns() + 2 * RIM;
        double height = size.rows() + 2 * RIM;
        Picture.Builder picture = Picture.builder(width, height)
                .add(Picture.Figure.box("tray", 0, 0, width, height).coloured(TRAY));
        for (int cell = 0; cell < board.length; cell++) {
            if (board[cell] != 0) {
                String tile = Integer.toString(board[cell]);
                int row = cell / size.columns();
                int column = cell % size.columns();
                picture.add(Picture.Figure.box(tile, RIM + column + GAP, RIM + row + GAP, 1 - 2 * GAP, 1 - 2 * GAP)
                        .coloured(board[cell] == goal[cell] ? HOME : AWAY)
                        .labelled(tile));
            }
        }
        addLines(picture, size, board);
        return picture.build();
    }

    private static void addLines(Picture.Builder picture, Size size, int[] board) {
        int cellWidth = Integer.toString(board.length - 1).length() + 1;
        String edge = "+" + "-".repeat(size.columns() * cellWidth + 1) + "+";
        picture.line(edge);
        for (int first = 0; first < board.length; first += size.columns()) {
            StringBuilder line = new StringBuilder("|");
            for (int cell = first; cell < first + size.columns(); cell++) {
                String tile = board[cell] == 0 ? "." : Integer.toString(board[cell]);
                line.append(" ".repeat(cellWidth - tile.length())).append(tile);
            }
            picture.line(line.append(" |").toString());
        }
        picture.line(edge);
    }
}
