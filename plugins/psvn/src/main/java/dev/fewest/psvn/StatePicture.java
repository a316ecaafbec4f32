package dev.fewest.psvn;

import dev.fewest.api.Picture;
import dev.fewest.api.Picture.Figure;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Draws a state as rows of values, each under the name of its position. */
final class StatePicture {
    private static final double PAGE = 15;
    private static final double LETTER = 0.33;
    private static final double CAPTION = 0.7;
    private static final double ROW = 1.9;
    private static final double GAP = 0.15;
    private static final int TERMINAL = 76;
    private static final int MOST_DOMAINS_IN_KEY = 8;
    private static final int OPEN = 0xF8FAFC;
    private static final int[] COLOURS = {0xE2E8F0, 0xF6D38A, 0x86D3A5, 0x93C5FD, 0xFCA5A5, 0xD8B4FE, 0xFDBA74, 0x99E6E0
    };
    private static final Map<String, Integer> NAMED_COLOURS = Map.of(
            "white", 0xFFFFFF, "yellow", 0xFDE047, "green", 0x86D3A5, "blue", 0x93C5FD, "red", 0xF87171, "orange",
            0xFDBA74);

    private final List<Domain> positions;
    private final List<Domain> domains;
    private final List<String> captions;
    private final int letters;
    private final @Nullable Picture goal;

    StatePicture(PsvnFile file) {
        positions = file.positions();
        domains = file.domains();
        captions = file.positionNames();
        letters = domains.stream().mapToInt(Domain::longest).max().orElse(1);
        String[] labels = new String[positions.size()];
        Arrays.fill(labels, "any");
        int[] values = new int[labels.length];
        Arrays.fill(values, Domain.NO_VALUE);
        for (Term term : file.goals().get(0).left()) {
            labels[term.position()] = term.token().text();
            values[term.position()] = term.value();
        }
        boolean open = Arrays.stream(values).anyMatch(value -> value == Domain.NO_VALUE);
        goal = open && file.goals().size() == 1 ? draw(values, List.of(labels)).build() : null;
    }

    Picture draw(int[] state) {
        List<String> labels = new ArrayList<>();
        for (int position = 0; position < state.length; position++) {
            labels.add(positions.get(position).spell(state[position]));
        }
        Picture.Builder picture =
                draw(state, labels).key("Each box holds the value of the position that is named above it.");
        for (Domain domain : domains.subList(0, Math.min(MOST_DOMAINS_IN_KEY, domains.size()))) {
            if (!domain.words().isEmpty()) {
                picture.key(domain.name() + ": " + domain.choices());
            }
        }
        int across = across(TERMINAL / (letters + 2));
        for (int first = 0; first < state.length; first += across) {
            StringBuilder line = new StringBuilder();
            for (String label : labels.subList(first, Math.min(state.length, first + across))) {
                // Two spaces leave room for the mark of a change.
                line.append(label).append(" ".repeat(letters + 2 - label.length()));
            }
            picture.line(line.toString().stripTrailing());
        }
        return (goal == null ? picture : picture.goal(goal)).build();
    }

    /** A value glides from state to state if no two positions hold the same. */
    private Picture.Builder draw(int[] values, List<String> labels) {
        boolean distinct = labels.stream().distinct().count() == values.length;
        double cell = GAP + LETTER * captions.stream().mapToInt(String::length).reduce(Math.max(3, letters), Math::max);
        int across = across((int) (PAGE / (cell + GAP)));
        Picture.Builder picture =
                Picture.builder((cell + GAP) * across - GAP, ROW * ((values.length - 1) / across + 1));
        for (int position = 0; position < values.length; position++) {
            String label = labels.get(position);
            int colour = values[position] == Domain.NO_VALUE ? OPEN : COLOURS[values[position] % COLOURS.length];
            double x = (cell + GAP) * (position % across);
            double y = ROW * Math.floorDiv(position, across);
            picture.add(Figure.text("name " + position, x, y, cell, CAPTION, captions.get(position)));
            picture.add(Figure.box(distinct ? "value " + label : "position " + position, x, y + CAPTION, cell, 1)
                    .coloured(NAMED_COLOURS.getOrDefault(label.toLowerCase(Locale.ROOT), colour))
                    .labelled(label));
        }
        return picture;
    }

    /** The length of rows that are as even as can be. */
    private int across(int fitting) {
        int rows = (positions.size() - 1) / Math.max(1, fitting) + 1;
        return (positions.size() - 1) / rows + 1;
    }
}
