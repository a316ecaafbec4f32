package dev.fewest.lock;

import dev.fewest.api.Picture;

/** Draws the wheels as drums, each with the digits above and below the one that it shows. */
final class LockPicture {
    private static final int CASE = 0x475569;
    private static final int DRUM = 0xCBD5E1;
    private static final int RIGHT = 0x86D3A5;
    private static final int WRONG = 0xF6D38A;
    private static final int DEAD = 0xF19A9A;
    private static final double RIM = 0.2;
    private static final double PITCH = 1.1;
    private static final double NEAR = 0.6;
    private static final double HEIGHT = 2 * RIM + 2 * NEAR + 1;

    private LockPicture() {}

    static Picture of(LockRules rules, int[] state, int[] target) {
        Dial dial = rules.dial();
        boolean dead = rules.deadends().contains(state);
        double width = 2 * RIM + PITCH * (state.length - 1) + 1;
        Picture.Builder picture = Picture.builder(width, HEIGHT)
                .add(Picture.Figure.box("case", 0, 0, width, HEIGHT).coloured(CASE));
        StringBuilder line = new StringBuilder();
        for (int wheel = 0; wheel < state.length; wheel++) {
            int digit = state[wheel];
            double x = RIM + PITCH * wheel;
            picture.add(Picture.Figure.box("wheel " + wheel, x, RIM, 1, HEIGHT - 2 * RIM)
                    .coloured(DRUM));
            picture.add(face(wheel, dial.down(digit), x, RIM, NEAR).coloured(DRUM));
            if (rules.turnsBothWays()) {
                picture.add(face(wheel, dial.up(digit), x, RIM + NEAR + 1, NEAR).coloured(DRUM));
            }
            int colour = digit == target[wheel] ? RIGHT : WRONG;
            picture.add(face(wheel, digit, x, RIM + NEAR, 1).coloured(dead ? DEAD : colour));
            line.append('[').append(label(digit)).append(']');
        }
        return picture.line(line + (dead ? " deadend" : "")).build();
    }

    /** The id follows the digit, so that a turn rolls the wheel. */
    private static Picture.Figure face(int wheel, int digit, double x, double y, double height) {
        return Picture.Figure.box(wheel + ":" + digit, x, y, 1, height).labelled(label(digit));
    }

    private static String label(int digit) {
        return Integer.toString(digit, Dial.MAX_DIGITS);
    }
}
