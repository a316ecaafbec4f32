package dev.fewest.twisty;

import dev.fewest.api.Excerpt;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads one instance or goal: a scramble, {@code solved}, a block of a scramble file, a pattern or a printed state. */
final class PositionReader {
    static final String SOLVED = "solved";
    static final String ALGORITHM = "ScrambleAlg";
    static final String COMPACT = "CPOS";

    /** What each kind of block calls its first piece. */
    static final Map<String, Integer> STATE_BLOCKS =
            Map.of("Scramble", 1, "Solved", 1, "ScrambleState", 0, "StartState", 0);

    private static final String DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

    /** A position, with the moves that made it from the solved state if it was given so. */
    record Reading(Position position, @Nullable String scramble) {}

    private final Definition definition;
    private final Orbits orbits;

    PositionReader(Definition definition) {
        this.definition = definition;
        orbits = definition.orbits();
    }

    /** {@code watcher} sees each move of a scramble. */
    Reading read(String text, Place top, Consumer<MoveBook.Power> watcher) {
        if (Json.begins(text)) {
            return new Reading(KPuzzleReader.pattern(Json.parse(text, top), orbits), null);
        }
        List<Line> lines = Line.allOf(text, top);
        if (lines.isEmpty()) {
            throw top.fault("there is no instance: give a scramble such as \"R U R'\", 'solved', or a state");
        }
        Line opening = lines.get(0);
        String word = opening.first();
        if (lines.size() == 1 && opening.words().size() == 1 && word.equalsIgnoreCase(SOLVED)) {
            return new Reading(definition.solved(), SOLVED);
        }
        if (word.equals(ALGORITHM)) {
            return algorithmBlock(lines, watcher);
        }
        if (word.equals(COMPACT) || STATE_BLOCKS.containsKey(word) || isPrinted(lines)) {
            return new Reading(word.equals(COMPACT) ? compact(lines) : state(lines), null);
        }
        if (Blocks.isKsolveCommand(word) && definition.moves().find(word) == null) {
            throw Blocks.ksolveRefusal(top, word);
        }
        return new Reading(definition.solved().after(definition.moves().play(text, top, watcher)), text);
    }

    private Reading algorithmBlock(List<Line> lines, Consumer<MoveBook.Power> watcher) {
        Line last = lines.get(lines.size() - 1);
        if (!last.words().equals(List.of(Blocks.END))) {
            throw lines.get(0).place().fault("'" + ALGORITHM + "' never ends: add a line End");
        }
        if (lines.get(0).words().size() > 2
                && definition.moves().find(lines.get(0).words().get(2)) != null) {
            throw lines.get(0)
                    .place()
                    .fault(Excerpt.quoted(lines.get(0).from(0))
                            + " has moves after its name: put them on the next line");
        }
        List<String> rows = new ArrayList<>();
        for (Line line : lines.subList(1, lines.size() - 1)) {
            rows.add(line.from(0));
        }
        String moves = String.join("\n", rows);
        Place place = lines.get(1).place();
        return new Reading(
                definition.solved().after(definition.moves().play(moves, place, watcher)),
                moves.isEmpty() ? SOLVED : moves);
    }

    private boolean isPrinted(List<Line> lines) {
        List<String> words = lines.get(0).words();
        String second = words.size() > 1
                ? words.get(1)
                : lines.size() > 1 ? lines.get(1).first() : "";
        return orbits.find(words.get(0)) != null
                && Place.isNumber(second)
                && (definition.moves().find(second) == null
                        || definition.moves().find(words.get(0)) == null);
    }

    private Position state(List<Line> given) {
        Line opening = given.get(0);
        Integer declared = STATE_BLOCKS.get(opening.first());
        List<Line> lines = declared != null && given.size() > 1
                ? given.subList(1, given.size())
                : unfolded(given, declared != null);
        Blocks blocks = new Blocks(lines, orbits);
        Line named = declared == null ? new Line(opening.place(), List.of("the state")) : opening;
        Position position = blocks.read(
                named, definition.solved().untwisted(), declared == null ? definition.firstNumber() : declared, false);
        if (blocks.hasMore()) {
            Line extra = blocks.take();
            throw extra.place()
                    .fault(Excerpt.quoted(extra.first()) + " follows the End of a state: give several with --file");
        }
        return position;
    }

    /** A state on one line, as the lines of a block: they break round a set's name, at a slash, and after its pieces. */
    private List<Line> unfolded(List<Line> given, boolean headed) {
        List<Line> lines = new ArrayList<>();
        for (Line line : given) {
            List<String> row = new ArrayList<>();
            for (String word : Line.wordsOf(line.from(0).replace("/", " / "))) {
                boolean alone = orbits.find(word) != null || word.equals(Blocks.END);
                if (alone || word.equals("/")) {
                    addRow(lines, line.place(), row, headed);
                    row = new ArrayList<>();
                } else {
                    row.add(word);
                }
                if (alone) {
                    lines.add(new Line(line.place(), List.of(word)));
                }
            }
            addRow(lines, line.place(), row, headed);
        }
        if (lines.isEmpty() || !lines.get(lines.size() - 1).first().equals(Blocks.END)) {
            if (headed) {
                throw given.get(0).place().fault("'" + given.get(0).first() + "' never ends: add its sets, and End");
            }
            lines.add(new Line(given.get(0).place(), List.of(Blocks.END)));
        }
        return lines;
    }

    private void addRow(List<Line> lines, Place place, List<String> row, boolean headed) {
        if (row.isEmpty() || (headed && lines.isEmpty() && row.size() <= 2)) {
            return;
        }
        Orbit orbit =
                lines.isEmpty() ? null : orbits.find(lines.get(lines.size() - 1).first());
        int pieces = orbit != null && row.size() == 2 * orbit.size() ? orbit.size() : row.size();
        lines.add(new Line(place, row.subList(0, pieces)));
        if (pieces < row.size()) {
            lines.add(new Line(place, row.subList(pieces, row.size())));
        }
    }

    /** twsearch's code: one or two digits of base 62 a slot, for the rank of its piece and its orientation. */
    private Position compact(List<Line> lines) {
        Line line = lines.get(0);
        String code =
                lines.size() == 1 && line.words().size() == 2 ? line.words().get(1) : "";
        Position position = Position.identity(orbits);
        int at = 0;
        boolean sound = true;
        for (Orbit orbit : orbits.all()) {
            int[] numbers = Arrays.stream(definition.solved().sortedPieces(orbit))
                    .distinct()
                    .toArray();
            int twists = orbit.orientations();
            for (int slot = orbit.first(); sound && slot < orbit.end(); slot++) {
                int value = 0;
                for (int end = at + (orbit.size() * twists <= DIGITS.length() ? 1 : 2); sound && at < end; at++) {
                    int digit = at < code.length() ? DIGITS.indexOf(code.charAt(at)) : -1;
                    value = value * DIGITS.length() + digit;
                    sound = digit >= 0 && value / twists < numbers.length;
                }
                position.put(slot, sound ? numbers[value / twists] : 0, value % twists, twists);
            }
        }
        if (!sound || at < code.length()) {
            throw line.place()
                    .fault(Excerpt.quoted(line.from(0))
                            + " is no state of this puzzle: give CPOS and the code that twsearch printed for it");
        }
        return position;
    }
}
