package dev.fewest.pancake;

import dev.fewest.api.Picture;

/** Draws a stack on its plate; the larger a pancake, the wider and darker. */
final class StackPicture {
    private static final int PLATE = 0x94A3B8;
    private static final int PALE = 0xFBE3A8;
    private static final int DARK = 0xE0993E;
    private static final double THICKNESS = 0.6;
    private static final double PITCH = 0.66;
    private static final double PLATE_THICKNESS = 0.25;
    private static final double NARROWEST = 1.6;
    private static final double GROWTH = 0.6;
    private static final int TALLEST_IN_TEXT = 36;

    private StackPicture() {}

    static Picture of(PancakeRules rules, int[] stack) {
        double width = NARROWEST + GROWTH * (stack.length + 1);
        double top = PITCH * stack.length;
        Picture.Builder picture = Picture.builder(width, top + PLATE_THICKNESS)
                .add(Picture.Figure.pill("plate", 0, top, width, PLATE_THICKNESS)
                        .coloured(PLATE));
        for (int place = 0; place < stack.length; place++) {
            String label = Integer.toString(stack[place] + rules.smallest());
            double across = NARROWEST + GROWTH * stack[place];
            picture.add(Picture.Figure.pill(label, (width - across) / 2, PITCH * place, across, THICKNESS)
                    .coloured(shade(stack[place] / (double) stack.length))
                    .labelled(label));
            if (stack.length <= TALLEST_IN_TEXT) {
                picture.line(" ".repeat(stack.length - stack[place]) + "(" + "=".repeat(2 * stack[place] + 1) + ")"
                        + " ".repeat(stack.length - stack[place] + 1) + label);
            }
        }
        if (stack.length <= TALLEST_IN_TEXT) {
            picture.line("\\" + "_".repeat(2 * stack.length + 1) + "/");
        }
        return picture.build();
    }

    private static int shade(double darkness) {
        int colour = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            int pale = (PALE >> shift) & 0xFF;
            int dark = (DARK >> shift) & 0xFF;
            colour |= (int) (pale + (dark - pale) * darkness) << shift;
        }
        return colour;
    }
}
