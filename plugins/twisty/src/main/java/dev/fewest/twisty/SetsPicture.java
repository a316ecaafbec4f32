package dev.fewest.twisty;

import dev.fewest.api.Picture;
import dev.fewest.api.Picture.Figure;
import dev.fewest.api.declared.Condition;
import dev.fewest.api.declared.Goal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Draws each set under its name, as rows of named slots that hold pieces; green where the goal has them so. */
final class SetsPicture {
    private static final double PAGE = 15;
    private static final double LETTER = 0.33;
    private static final double CAPTION = 0.7;
    private static final double ROW = 1.9;
    private static final double GAP = 0.15;
    private static final int ACROSS_A_TERMINAL = 12;
    private static final int HOME = 0x86D3A5;
    private static final int AWAY = 0xF6D38A;

    /** PuzzleGeometry lists the slots of a set in comments under it, such as {@code # 1 F U R}. */
    private static final Pattern COMMENTED_SET = Pattern.compile("(?m)^Set\\h++(\\S++).*+((?:\\R#.*+)++)");

    private static final Pattern SLOT = Pattern.compile("\\b(\\d{1,3})\\h++(\\p{L}(?:\\h?+\\p{L}){0,11}+)");

    private final List<PieceKinds> sets;
    private final List<String> slotNames = new ArrayList<>();

    /** By set and kind: the name of a piece's own slot, or the number that like pieces share. */
    private final List<Map<Integer, String>> pieceNames = new ArrayList<>();

    SetsPicture(List<PieceKinds> sets, int[] solved, String ruleText, int firstNumber) {
        this.sets = sets;
        Map<String, List<MatchResult>> comments = new HashMap<>();
        for (Matcher set = COMMENTED_SET.matcher(ruleText); set.find(); ) {
            comments.put(set.group(1), SLOT.matcher(set.group(2)).results().toList());
        }
        for (PieceKinds kinds : sets) {
            Orbit orbit = kinds.orbit();
            List<MatchResult> listed = comments.getOrDefault(orbit.name(), List.of());
            Map<Integer, String> pieces = new HashMap<>();
            for (int at = 0; at < orbit.size(); at++) {
                int value = solved[orbit.first() + at];
                String number = Integer.toString(kinds.piece(value));
                boolean named =
                        listed.size() == orbit.size() && listed.get(at).group(1).equals(Integer.toString(at + 1));
                slotNames.add(
                        named ? listed.get(at).group(2).replaceAll("\\h", "") : Integer.toString(at + firstNumber));
                pieces.merge(
                        kinds.kind(value), named ? slotNames.get(orbit.first() + at) : number, (one, twin) -> number);
            }
            pieceNames.add(pieces);
        }
    }

    Picture draw(int[] state, Goal goal) {
        BitSet away = new BitSet();
        goal.conditions().stream()
                .filter(test -> !test.holds(state))
                .mapToInt(Condition::slot)
                .forEach(away::set);
        List<Figure> figures = new ArrayList<>();
        List<String> lines = new ArrayList<>();
        double top = 0;
        double width = 0;
        int heading = sets.stream()
                .mapToInt(kinds -> kinds.orbit().name().length())
                .max()
                .orElse(0);
        for (int set = 0; set < sets.size(); set++) {
            PieceKinds kinds = sets.get(set);
            Orbit orbit = kinds.orbit();
            int letters = lettersIn(set);
            double cell = Math.max(1, LETTER * letters + GAP);
            int across = Math.min(orbit.size(), (int) (PAGE / (cell + GAP)));
            double title = LETTER * (orbit.name().length() + 1);
            figures.add(Figure.text("set " + set, 0, top, title, CAPTION, orbit.name()));
            Map<Integer, Integer> copies = new HashMap<>();
            for (int at = 0; at < orbit.size(); at++) {
                int slot = orbit.first() + at;
                int kind = kinds.kind(state[slot]);
                int twist = kinds.orientation(state[slot]);
                String label = pieceNames.get(set).get(kind) + (twist == 0 ? "" : "\u21bb" + twist);
                double x = (cell + GAP) * (at % across);
                double y = top + CAPTION + ROW * Math.floorDiv(at, across);
                figures.add(Figure.text("slot " + slot, x, y, cell, CAPTION, slotNames.get(slot)));
                figures.add(Figure.box(
                                set + " " + kind + " " + copies.merge(kind, 1, Integer::sum), x, y + CAPTION, cell, 1)
                        .coloured(away.get(slot) ? AWAY : HOME)
                        .labelled(label));
                if (at % ACROSS_A_TERMINAL == 0) {
                    lines.add(padded(at == 0 ? orbit.name() : "", heading));
                }
                lines.add(lines.remove(lines.size() - 1) + padded(label.replace('\u21bb', '+'), letters));
            }
            top += CAPTION + ROW * ((orbit.size() - 1) / across + 1);
            width = Math.max(width, Math.max(title, (cell + GAP) * across - GAP));
        }
        Picture.Builder picture = Picture.builder(width, top)
                .key(HOME, "as the goal has it")
                .key(AWAY, "out of place, or twisted")
                .key("Each box is a piece, under the name of the slot that holds it. After \u21bb comes how many steps"
                        + " it is twisted by. Pieces with one label are alike.");
        figures.forEach(picture::add);
        lines.forEach(line -> picture.line(line.stripTrailing()));
        return picture.build();
    }

    /** The most that a slot's name or a label can take, so that no state moves the slots. */
    private int lettersIn(int set) {
        Orbit orbit = sets.get(set).orbit();
        int twist = orbit.orientations() == 1
                ? 0
                : 1 + Integer.toString(orbit.orientations() - 1).length();
        int piece = pieceNames.get(set).values().stream()
                .mapToInt(String::length)
                .max()
                .orElse(0);
        return slotNames.subList(orbit.first(), orbit.end()).stream()
                .mapToInt(String::length)
                .reduce(piece + twist, Math::max);
    }

    /** Two spaces leave room for the mark of a change. */
    private static String padded(String text, int width) {
        return text + " ".repeat(width + 2 - text.length());
    }
}
