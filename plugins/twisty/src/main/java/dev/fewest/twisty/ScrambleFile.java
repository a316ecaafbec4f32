package dev.fewest.twisty;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InstanceFile;
import dev.fewest.api.InstanceLines;
import dev.fewest.api.InstanceLines.Line;
import java.util.List;
import java.util.Set;

/** Cuts a file of instances or goals into its blocks, its JSON patterns and its other lines, a scramble each. */
final class ScrambleFile {
    private static final Set<String> RULE_COMMANDS = Set.of("Name", "Set", "Move", "MoveTransformation");

    private final InstanceFile file;
    private final InstanceLines lines;
    private final String name;

    /** The name is for errors, and empty where the host adds it. */
    ScrambleFile(InstanceFile file, String name) {
        this.file = file;
        this.name = name;
        lines = new InstanceLines(file, "(?<![^\\s\\h])(#|//)");
    }

    void split() {
        for (Line line = lines.next(); line != null; line = lines.next()) {
            List<String> words = WordLine.wordsOf(line.text());
            if (words.isEmpty()) {
                continue;
            }
            String first = words.get(0);
            if (first.equals(PositionReader.ALGORITHM) || PositionReader.STATE_BLOCKS.containsKey(first)) {
                block(line, words);
            } else if (String.join("", words).matches("\\[?\\{.*|\\[")) {
                patterns(line);
            } else if (RULE_COMMANDS.contains(first)) {
                throw here().fault("'" + first
                        + "' belongs in a rule file: give that to --rules, and scrambles or states here");
            } else {
                BlockReader.refuseKsolve(here(), first);
                lines.found(line.withId());
            }
        }
    }

    private FileLine here() {
        return new FileLine(name, file.lineNumber());
    }

    /** Blank lines and comments stay as line ends, so that an error in the block has the right line. */
    private void block(Line opening, List<String> words) {
        StringBuilder text = new StringBuilder(opening.text());
        boolean oneLine = words.size() > 2 && words.get(words.size() - 1).equals(WordLine.END);
        long last = opening.number();
        Line line = oneLine ? null : lines.next();
        while (line != null) {
            text.append("\n".repeat((int) (line.number() - last))).append(line.text());
            last = line.number();
            line = WordLine.wordsOf(line.text()).equals(List.of(WordLine.END)) ? null : lines.next();
        }
        file.found(opening.number(), oneLine ? "" : String.join(" ", words.subList(1, words.size())), text.toString());
    }

    /** Objects one after another, or in a list, up to the line on which all their brackets have closed. */
    private void patterns(Line first) {
        StringBuilder text = new StringBuilder();
        long start = 0;
        int depth = 0;
        boolean inList = false;
        for (Line line = first; line != null; line = depth > 0 || inList ? lines.next() : null) {
            for (char letter : line.written().toCharArray()) {
                if (depth == 0 && letter != '{') {
                    inList = isInListAfter(letter, inList);
                    continue;
                }
                start = depth == 0 ? line.number() : start;
                depth += letter == '{' ? 1 : letter == '}' ? -1 : 0;
                text.append(letter);
                if (depth == 0) {
                    file.found(start, text.toString());
                    text.setLength(0);
                }
            }
            text.append(depth > 0 ? "\n" : "");
        }
        if (depth > 0 || inList) {
            throw here().fault("the JSON ends before its '" + (depth > 0 ? '}' : ']') + "': give the whole file");
        }
    }

    private boolean isInListAfter(char letter, boolean inList) {
        if (letter == (inList ? ']' : '[')) {
            return !inList;
        }
        if (letter != ',' && !WordLine.isSpace(letter)) {
            throw here().fault(Excerpt.quoted(String.valueOf(letter))
                    + " stands between patterns: give only objects in { }");
        }
        return inList;
    }
}
