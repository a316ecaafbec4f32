package dev.fewest.twisty;

import java.util.ArrayList;
import java.util.List;

/** The words of a line that has any. A word that begins with {@code #} starts a comment. */
record Line(Place place, List<String> words) {
    static List<Line> allOf(String text, Place top) {
        List<Line> lines = new ArrayList<>();
        int number = 0;
        for (int from = 0; from <= text.length(); number++) {
            int end = text.indexOf('\n', from);
            end = end < 0 ? text.length() : end;
            List<String> words = wordsOf(text.substring(from, end));
            if (!words.isEmpty()) {
                lines.add(new Line(top.down(number), words));
            }
            from = end + 1;
        }
        return lines;
    }

    static List<String> wordsOf(String line) {
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int at = 0; at <= line.length(); at++) {
            if (at == line.length() || isSpace(line.charAt(at))) {
                if (at > start) {
                    words.add(line.substring(start, at));
                }
                start = at + 1;
            } else if (at == start && line.charAt(at) == '#') {
                break;
            }
        }
        return words;
    }

    static boolean isSpace(char letter) {
        return letter <= ' '
                ? Character.isWhitespace(letter)
                : letter > '~' && (Character.isSpaceChar(letter) || letter == '\uFEFF' || letter == '\u200B');
    }

    String first() {
        return words.get(0);
    }

    /** The words from this index on. */
    String from(int index) {
        return String.join(" ", words.subList(index, words.size()));
    }
}
