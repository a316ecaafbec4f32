package dev.fewest.wordladder;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * An instance as it is written: {@code cold warm}, or as on LeetCode with its own list, {@code beginWord = "hit",
 * endWord = "cog", wordList = ["hot","dot"]}, where the names may be left out.
 *
 * @param list the text between the brackets
 */
record Ladder(String first, String last, Optional<String> list) {
    static final Pattern NAME = Pattern.compile(
            "(?<!\\p{L})[\"']?(input|beginWord|endWord|wordList)[\"']?\\h*+[=:]", Pattern.CASE_INSENSITIVE);

    static Ladder read(String written) {
        String text = WordFile.withoutComments(written).strip();
        if (text.startsWith("{") && text.endsWith("}")) {
            text = text.substring(1, text.length() - 1);
        }
        int open = text.indexOf('[');
        int close = text.indexOf(']');
        String outside = open >= 0 && close > open ? text.substring(0, open) + " " + text.substring(close + 1) : "";
        List<String> ends = ends(outside);
        boolean listed = ends.size() == 2;
        if (!listed) {
            ends = ends(text);
        }
        if (ends.size() != 2) {
            throw new InputException("a ladder needs two words, not " + ends.size() + ": write it as \"cold warm\"");
        }
        if (!listed && text.toLowerCase(Locale.ROOT).matches("(?s).*wordlist\\W*[=:].*")) {
            throw new InputException(
                    Excerpt.quoted(text.replaceAll("\\s+", " ")) + " has no list after wordList: give it in brackets");
        }
        return new Ladder(
                ends.get(0), ends.get(1), listed ? Optional.of(text.substring(open + 1, close)) : Optional.empty());
    }

    /** The words, with the one named endWord last. */
    private static List<String> ends(String text) {
        List<String> words = WordFile.words(NAME.matcher(text).replaceAll(" "));
        List<String> names = NAME.matcher(text)
                .results()
                .map(name -> name.group(1).toLowerCase(Locale.ROOT))
                .filter(List.of("beginword", "endword")::contains)
                .toList();
        if (names.equals(List.of("endword", "beginword")) && words.size() == 2) {
            return List.of(words.get(1), words.get(0));
        }
        if (!names.isEmpty() && !names.equals(List.of("beginword", "endword")) && words.size() == 2) {
            throw new InputException("name each end once, as in beginWord = \"cold\", endWord = \"warm\"");
        }
        return words;
    }

    /** This ladder from another word, on one line. */
    String from(String start, String target) {
        return start + " " + target
                + list.map(words -> " [" + String.join(" ", WordFile.words(words)) + "]")
                        .orElse("");
    }
}
