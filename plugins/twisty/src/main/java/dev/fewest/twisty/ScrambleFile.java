package dev.fewest.twisty;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InstanceFile;
import java.util.List;
import java.util.Set;

/** Cuts a file of instances or goals into its blocks, its JSON patterns and its other lines, a scramble each. */
final class ScrambleFile {
    private static final Set<String> RULE_COMMANDS = Set.of("Name", "Set", "Move", "MoveTransformation");

    private final InstanceFile file;
    private final String name;

    /** The name is for errors, and empty where the host adds it. */
    ScrambleFile(InstanceFile file, String name) {
        this.file = file;
        this.name = name;
    }

    void split() {
        for (String line = file.nextLine(); line != null; line = file.nextLine()) {
            List<String> words = Line.wordsOf(line);
            if (words.isEmpty() || words.get(0).startsWith("//")) {
                continue;
            }
            String first = words.get(0);
            if (first.equals(PositionReader.ALGORITHM) || PositionReader.STATE_BLOCKS.containsKey(first)) {
                block(line, words);
            } else if (String.join("", words).matches("\\[?\\{.*|\\[")) {
                patterns(line);
            } else if (Blocks.isKsolveCommand(first)) {
                throw Blocks.ksolveRefusal(here(), first);
            } else if (RULE_COMMANDS.contains(first)) {
                throw here().fault("'" + first
                        + "' belongs in a rule file: give that to --rules, and scrambles or states here");
            } else {
                file.found(file.lineNumber(), line.strip());
            }
        }
    }

    private Place here() {
        return new Place(name, file.lineNumber());
    }

    private void block(String opening, List<String> words) {
        long start = file.lineNumber();
        StringBuilder text = new StringBuilder(opening.strip());
        boolean ended = words.size() > 2 && words.get(words.size() - 1).equals(Blocks.END);
        String line = ended ? null : file.nextLine();
        while (line != null) {
            text.append('\n').append(line);
            line = Line.wordsOf(line).equals(List.of(Blocks.END)) ? null : file.nextLine();
        }
        file.found(start, ended ? "" : String.join(" ", words.subList(1, words.size())), text.toString());
    }

    /** Objects one after another, or in a list, up to the line on which all their brackets have closed. */
    private void patterns(String first) {
        StringBuilder text = new StringBuilder();
        long start = 0;
        int depth = 0;
        boolean inList = false;
        for (String line = first; line != null; line = depth > 0 || inList ? file.nextLine() : null) {
            for (int at = 0; at < line.length(); at++) {
                char letter = line.charAt(at);
                if (depth == 0 && letter != '{') {
                    inList = isInListAfter(letter, inList);
                    continue;
                }
                start = depth == 0 ? file.lineNumber() : start;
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
        if (letter != ',' && !Line.isSpace(letter)) {
            throw here().fault(Excerpt.quoted(String.valueOf(letter))
                    + " stands between patterns: give only objects in { }");
        }
        return inList;
    }
}
