package dev.fewest.sokoban;

import dev.fewest.api.Picture;
import dev.fewest.api.Picture.Figure;
import java.util.function.IntPredicate;

/** Draws a level: floor, walls, goals, boxes that turn green on a goal, and the player. */
final class LevelPicture {
    private static final int FLOOR = 0xE7E2D6;
    private static final int WALL = 0x64748B;
    private static final int GOAL = 0xE5484D;
    private static final int BOX = 0xD9972F;
    private static final int STORED_BOX = 0x3FA66A;
    private static final int PLAYER = 0x3B82F6;

    private final Level level;
    private final Picture.Builder picture;

    private LevelPicture(Level level) {
        this.level = level;
        picture = Picture.builder(level.width(), level.height());
    }

    static Picture of(Level level) {
        return new LevelPicture(level).draw();
    }

    private Picture draw() {
        boolean[] enclosed = level.enclosed();
        addRuns("floor ", square -> enclosed[square], FLOOR);
        addRuns("wall ", square -> level.has(square, Level.WALL), WALL);
        // Boxes are alike, so a state does not tell which one moved: each is known by its square.
        for (int square : level.squaresWith(Level.BOX)) {
            picture.add(Figure.box("box " + square, x(square) + 0.08, y(square) + 0.08, 0.84, 0.84)
                    .coloured(level.has(square, Level.GOAL) ? STORED_BOX : BOX));
        }
        picture.add(disc("player", level.squaresWith(Level.PLAYER)[0], 0.72).coloured(PLAYER));
        for (int square : level.squaresWith(Level.GOAL)) {
            picture.add(disc("goal " + square, square, 0.26).coloured(GOAL));
        }
        level.rows().forEach(picture::line);
        return picture.build();
    }

    /** One figure for each run of such squares along a row. */
    private void addRuns(String kind, IntPredicate included, int colour) {
        int first = 0;
        for (int square = 0; square < level.width() * level.height(); square++) {
            if (!included.test(square)) {
                first = square + 1;
            } else if (x(square) == level.width() - 1 || !included.test(square + 1)) {
                picture.add(Figure.box(kind + first, x(first), y(first), square - first + 1, 1)
                        .coloured(colour));
                first = square + 1;
            }
        }
    }

    private Figure disc(String id, int square, double size) {
        return Figure.pill(id, x(square) + (1 - size) / 2, y(square) + (1 - size) / 2, size, size);
    }

    private int x(int square) {
        return square % level.width();
    }

    private int y(int square) {
        return square / level.width();
    }
}
