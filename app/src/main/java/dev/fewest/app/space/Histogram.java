package dev.fewest.app.space;

import dev.fewest.app.output.Output;
import dev.fewest.app.output.Text;
import dev.fewest.app.output.TextTable;
import dev.fewest.app.output.Tone;
import java.util.Collections;
import java.util.List;

/** Draws the size of each layer as a bar. */
final class Histogram {
    private static final int LONGEST_BAR = 48;
    private static final String EIGHTHS = "▏▎▍▌▋▊▉█";

    private Histogram() {}

    static void print(Output output, List<Long> layers) {
        long largest = Collections.max(layers);
        TextTable table = new TextTable(">distance", ">states", "");
        for (int distance = 0; distance < layers.size(); distance++) {
            long states = layers.get(distance);
            table.add(distance, states, Text.of(Tone.ACCENT, bar((double) states / largest)));
        }
        table.print(output);
    }

    /** Even the smallest layer leaves a mark. */
    private static String bar(double share) {
        int eighths = (int) Math.max(1, Math.round(share * LONGEST_BAR * 8));
        return "█".repeat((eighths - 1) / 8) + EIGHTHS.charAt((eighths - 1) % 8);
    }
}
