package dev.fewest.wordladder;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the words in a list. What a dictionary adds to its words must neither hide them nor pass for more words. */
final class WordFile {
    private static final Pattern COMMENT = Pattern.compile("#.*");
    private static final Pattern SEPARATORS = Pattern.compile("(?:->|[\\s\\h\\v,;\"\\[\\]\u2192\u3001\uff0c\ufeff])++");
    private static final Pattern NUMBER = Pattern.compile("[0-9][0-9.]*+");
    private static final Pattern COUNT_FIRST = Pattern.compile("\\s*+[0-9]++\\h*+\\R");
    private static final Pattern FLAGGED = Pattern.compile("[^/]*\\p{Ll}[^/]*+/[\\p{Lu}0-9]++");
    private static final Pattern AFTER_STEM = Pattern.compile("[/\\t].*");
    private static final Pattern ANNOTATED =
            Pattern.compile("[\\p{L}\\p{N}][*+:=|(){}<>/\\\\]|[*+:=|({<>/\\\\][\\p{L}\\p{N}]");

    /** Real lists hold a few entries such as A/C; one in a hundred is a format. */
    private static final int ODD_SHARE = 100;

    private static final int LINES_JUDGED = 50;

    private WordFile() {}

    static String withoutComments(String text) {
        return COMMENT.matcher(text).replaceAll("");
    }

    /** Lower case letter by letter, which keeps the length, and one sigma for both. */
    static String fold(String word) {
        StringBuilder folded = new StringBuilder();
        word.codePoints().map(Character::toLowerCase).forEach(folded::appendCodePoint);
        return Normalizer.normalize(folded, Normalizer.Form.NFC).replace('\u03c2', '\u03c3');
    }

    /** The words of a text, composed, without separators, quotes and {@code #} comments. */
    static List<String> words(String text) {
        return SEPARATORS
                .splitAsStream(Normalizer.normalize(withoutComments(text), Normalizer.Form.NFC))
                .filter(word -> !word.isEmpty())
                .map(word -> word.length() > 2 && word.startsWith("'") && word.endsWith("'")
                        ? word.substring(1, word.length() - 1)
                        : word)
                .toList();
    }

    /** The entries of a plain list, of a hunspell dictionary without their flags, or of a table of frequencies. */
    static List<String> entries(String file) {
        String text = withoutComments(file);
        List<String> words = words(text);
        Matcher count = COUNT_FIRST.matcher(text);
        String belowCount = count.lookingAt() ? text.substring(count.end()) : text;
        boolean counted = belowCount.length() < text.length() && text.indexOf('/') >= 0;
        if (counted
                || isCommon(words.stream().filter(FLAGGED.asMatchPredicate()).count(), words)) {
            words = words(AFTER_STEM.matcher(belowCount).replaceAll(""));
        } else {
            words = wordColumn(text, words);
        }
        List<String> annotated = words.stream().filter(ANNOTATED.asPredicate()).toList();
        if (isCommon(annotated.size(), words)) {
            throw notPlain("entries such as " + Excerpt.quoted(annotated.get(0)));
        }
        return words;
    }

    private static boolean isCommon(long count, List<String> words) {
        return count > 0 && count * ODD_SHARE >= words.size();
    }

    /** Of a table whose other columns are numbers, the words below any header; of any other text, all the words. */
    private static List<String> wordColumn(String text, List<String> all) {
        List<String> top =
                text.lines().filter(line -> !line.isBlank()).limit(LINES_JUDGED).toList();
        if (top.size() > 1 && top.stream().allMatch(line -> line.strip().matches("\\S++\\t++\\S++ .*+"))) {
            throw notPlain("a definition after each word");
        }
        List<List<String>> rows = top.stream().map(WordFile::words).toList();
        int width = rows.isEmpty() ? 0 : rows.get(0).size();
        if (rows.size() < 2 || width < 2 || rows.stream().anyMatch(row -> row.size() != width)) {
            return all;
        }
        int[] lettered = IntStream.range(0, width)
                .filter(column -> !rows.stream()
                        .skip(1)
                        .allMatch(row -> NUMBER.matcher(row.get(column)).matches()))
                .toArray();
        if (lettered.length > 1 && lettered.length < width) {
            throw notPlain("columns of text beside its words and their numbers");
        }
        if (lettered.length != 1) {
            return all;
        }
        boolean headed = rows.get(0).stream().noneMatch(NUMBER.asMatchPredicate());
        return all.stream()
                .skip(headed ? width : 0)
                .filter(NUMBER.asMatchPredicate().negate())
                .toList();
    }

    private static InputException notPlain(String what) {
        return new InputException("the word list has " + what
                + ", which are not read: give plain words, one a line, or a hunspell dictionary of word/FLAGS");
    }
}
