package dev.fewest.wordladder;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** The words of one list, whatever their letter case or Unicode form. Threads share it. */
final class WordList {
    private static final int LISTS_KEPT = 4;

    /** The lists that were read last, oldest first, so that a batch reads each once. */
    private static final Map<String, WordList> RECENT = new LinkedHashMap<>();

    /** By length, each word's folded form and the spelling that answers show. */
    private final Map<Integer, SortedMap<String, String>> spellings = new TreeMap<>();

    private final Map<Integer, LadderRules> rules = new ConcurrentHashMap<>();

    private WordList(String text) {
        for (String word : WordFile.entries(text)) {
            String folded = fold(word);
            spellings
                    .computeIfAbsent(length(folded), length -> new TreeMap<>())
                    .merge(
                            folded,
                            word,
                            (first, other) -> other.equals(other.toLowerCase(Locale.ROOT)) ? other : first);
        }
    }

    static synchronized WordList of(String text) {
        WordList list = RECENT.computeIfAbsent(text, WordList::new);
        if (RECENT.size() > LISTS_KEPT) {
            RECENT.remove(RECENT.keySet().iterator().next());
        }
        return list;
    }

    static WordList builtIn() {
        return BuiltIn.LIST;
    }

    /** Lower case letter by letter, which keeps the length, and one sigma for both. */
    static String fold(String word) {
        StringBuilder folded = new StringBuilder();
        word.codePoints().map(Character::toLowerCase).forEach(folded::appendCodePoint);
        return Normalizer.normalize(folded, Normalizer.Form.NFC).replace('\u03c2', '\u03c3');
    }

    static int length(String folded) {
        return folded.codePointCount(0, folded.length());
    }

    /** The lengths that words have, shortest first. */
    List<Integer> lengths() {
        return List.copyOf(spellings.keySet());
    }

    int count(int length) {
        return wordsOf(length).size();
    }

    LadderRules rules(int length) {
        return rules.computeIfAbsent(length, key -> new LadderRules(wordsOf(length), ""));
    }

    /** The rules for a ladder whose first word is not in the list. */
    LadderRules rulesFrom(String outsider) {
        String folded = fold(outsider);
        SortedMap<String, String> words = new TreeMap<>(wordsOf(length(folded)));
        words.put(folded, outsider);
        return new LadderRules(words, folded);
    }

    boolean contains(String folded) {
        return wordsOf(length(folded)).containsKey(folded);
    }

    private SortedMap<String, String> wordsOf(int length) {
        return spellings.getOrDefault(length, Collections.emptySortedMap());
    }

    /** Read when it is first needed. */
    private static final class BuiltIn {
        static final WordList LIST = read();

        private static WordList read() {
            try (InputStream words = Objects.requireNonNull(WordList.class.getResourceAsStream("words.txt"))) {
                return new WordList(new String(words.readAllBytes(), StandardCharsets.UTF_8));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
