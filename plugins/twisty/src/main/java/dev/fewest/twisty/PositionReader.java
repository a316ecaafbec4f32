package dev.fewest.twisty;

import dev.fewest.api.Excerpt;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads one instance or goal: a scramble, {@code solved}, a block of a scramble file, a pattern or a printed state. */
record PositionReader(RuleFile file) {
    static final String SOLVED = "solved";
    static final String ALGORITHM = "ScrambleAlg";
    static final String COMPACT = "CPOS";

    /** What each kind of block calls its first piece. */
    static final Map<String, Integer> STATE_BLOCKS =
            Map.of("Scramble", 1, "Solved", 1, "ScrambleState", 0, "StartState", 0);

    private static final String DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

    /** A position. If it was given as a scramble, also its moves, and those as they were written, on one line. */
    record Parsed(Position position, @Nullable List<Power> scramble, String text) {}

    static boolean isJson(String text) {
        return text.stripLeading().startsWith("{");
    }

    Parsed read(String text, FileLine top) {
        if (isJson(text)) {
            return new Parsed(KPuzzleReader.pattern(text, top, file.orbits()), null, "");
        }
        List<WordLine> lines = WordLine.allOf(text, top).toList();
        if (lines.isEmpty()) {
            throw top.fault("there is no instance: give a scramble such as \"R U R'\", 'solved', or a state");
        }
        WordLine opening = lines.get(0);
        String word = opening.first();
        if (lines.size() == 1 && opening.size() == 1 && word.equalsIgnoreCase(SOLVED)) {
            return scrambled("", top);
        }
        if (word.equals(ALGORITHM)) {
            return algorithmBlock(lines);
        }
        if (word.equals(COMPACT) || STATE_BLOCKS.containsKey(word) || isPrinted(lines)) {
            return new Parsed(word.equals(COMPACT) ? compact(lines) : state(lines), null, "");
        }
        if (file.moves().find(word) == null) {
            BlockReader.refuseKsolve(top, word);
        }
        return scrambled(text, top);
    }

    private Parsed scrambled(String text, FileLine place) {
        List<Power> moves = file.moves().read(text, place);
        String line = text.indexOf('\n') < 0
                ? text.strip()
                : String.join(" ", WordLine.wordsOf(text.replaceAll("(?<!\\S)(//|#).*", "")));
        return new Parsed(file.solved().after(file.moves().transform(moves)), moves, line.isEmpty() ? SOLVED : line);
    }

    private Parsed algorithmBlock(List<WordLine> lines) {
        WordLine opening = lines.get(0);
        if (!lines.get(lines.size() - 1).isEnd()) {
            throw opening.fault("'" + ALGORITHM + "' never ends: add a line End");
        }
        if (opening.size() > 2 && file.moves().find(opening.word(2)) != null) {
            throw opening.fault(opening.quoted() + " has moves after its name: put them on the next line");
        }
        List<WordLine> rows = lines.subList(1, lines.size() - 1);
        return scrambled(
                rows.stream().map(row -> row.from(0)).collect(Collectors.joining("\n")),
                lines.get(1).place());
    }

    private boolean isPrinted(List<WordLine> lines) {
        List<String> words = lines.get(0).words();
        String second = words.size() > 1
                ? words.get(1)
                : lines.size() > 1 ? lines.get(1).first() : "";
        return file.orbits().find(words.get(0)) != null
                && FileLine.isNumber(second)
                && (file.moves().find(second) == null || file.moves().find(words.get(0)) == null);
    }

    private Position state(List<WordLine> given) {
        WordLine opening = given.get(0);
        Integer declared = STATE_BLOCKS.get(opening.first());
        List<WordLine> lines = declared != null && given.size() > 1
                ? given.subList(1, given.size())
                : unfolded(given, declared != null);
        BlockReader blocks = new BlockReader(lines.iterator(), file.orbits());
        WordLine named = declared == null ? new WordLine(opening.place(), List.of("the state")) : opening;
        Position position =
                blocks.read(named, file.solved().untwisted(), declared == null ? file.firstNumber() : declared, false);
        if (blocks.hasMore()) {
            WordLine extra = blocks.take();
            throw extra.fault(Excerpt.quoted(extra.first()) + " follows the End of a state: give several with --file");
        }
        return position;
    }

    /** A state on one line, as the lines of a block: they break round a set's name, at a slash, and after its pieces. */
    private List<WordLine> unfolded(List<WordLine> given, boolean headed) {
        List<WordLine> lines = new ArrayList<>();
        for (WordLine line : given) {
            List<String> row = new ArrayList<>();
            for (String word : WordLine.wordsOf(line.from(0).replace("/", " / "))) {
                boolean alone = file.orbits().find(word) != null || word.equals(WordLine.END);
                if (alone || word.equals("/")) {
                    addRow(lines, line.place(), row, headed);
                    row = new ArrayList<>();
                } else {
                    row.add(word);
                }
                if (alone) {
                    lines.add(new WordLine(line.place(), List.of(word)));
                }
            }
            addRow(lines, line.place(), row, headed);
        }
        if (lines.isEmpty() || !lines.get(lines.size() - 1).isEnd()) {
            if (headed) {
                throw given.get(0).fault("'" + given.get(0).first() + "' never ends: add its sets, and End");
            }
            lines.add(new WordLine(given.get(0).place(), List.of(WordLine.END)));
        }
        return lines;
    }

    private void addRow(List<WordLine> lines, FileLine place, List<String> row, boolean headed) {
        if (row.isEmpty() || (headed && lines.isEmpty() && row.size() <= 2)) {
            return;
        }
        Orbit orbit = lines.isEmpty()
                ? null
                : file.orbits().find(lines.get(lines.size() - 1).first());
        int pieces = orbit != null && row.size() == 2 * orbit.size() ? orbit.size() : row.size();
        lines.add(new WordLine(place, row.subList(0, pieces)));
        if (pieces < row.size()) {
            lines.add(new WordLine(place, row.subList(pieces, row.size())));
        }
    }

    /** twsearch's code: one or two digits of base 62 a slot, for the rank of its piece and its orientation. */
    private Position compact(List<WordLine> lines) {
        WordLine line = lines.get(0);
        String code = lines.size() == 1 && line.size() == 2 ? line.word(1) : "";
        Position position = Position.identity(file.orbits());
        int at = 0;
        boolean sound = true;
        for (Orbit orbit : file.orbits().all()) {
            int[] numbers =
                    Arrays.stream(file.solved().sortedPieces(orbit)).distinct().toArray();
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
            throw line.fault(
                    line.quoted() + " is no state of this puzzle: give CPOS and the code that twsearch printed for it");
        }
        return position;
    }
}
