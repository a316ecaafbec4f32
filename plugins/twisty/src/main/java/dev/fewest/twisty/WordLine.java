package dev.fewest.twisty;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/** The words of a line that has any. A word that begins with {@code #} starts a comment. */
record WordLine(FileLine place, List<String> words) {
    static final String END = "End";

    /** Lazily, since a whole rule file would take many times its size as words. */
    static Stream<WordLine> allOf(String text, FileLine top) {
        AtomicLong above = new AtomicLong();
        return text.lines()
                .map(line -> new WordLine(top.down(above.getAndIncrement()), wordsOf(line)))
                .filter(line -> !line.words.isEmpty());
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

    String word(int index) {
        return words.get(index);
    }

    int size() {
        return words.size();
    }

    /** Whether it is the line that closes a block. */
    boolean isEnd() {
        return size() == 1 && first().equals(END);
    }

    String quoted() {
        return Excerpt.quoted(from(0));
    }

    InputException fault(String message) {
        return place.fault(message);
    }

    /** The words from this index on. */
    String from(int index) {
        return String.join(" ", words.subList(index, words.size()));
    }
}
