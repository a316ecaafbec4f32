package dev.fewest.wordladder;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The words of one list, whatever their letter case or Unicode form. Threads share it. */
final class Vocabulary {
    private static final int LISTS_KEPT = 4;

    /** The lists that were read last, oldest first, so that a batch reads each once. */
    private static final Map<String, Vocabulary> RECENT = new LinkedHashMap<>();

    private static @Nullable Vocabulary builtIn;

    /** By length, each word's folded form and the spelling that answers show. */
    private final Map<Integer, SortedMap<String, String>> spellings = new TreeMap<>();

    private final Map<Integer, LadderRules> rules = new ConcurrentHashMap<>();

    private Vocabulary(String text) {
        for (String word : WordFile.entries(text)) {
            String folded = WordFile.fold(word);
            Map<String, String> sameLength = spellings.computeIfAbsent(length(folded), length -> new TreeMap<>());
            if (!sameLength.containsKey(folded) || word.equals(word.toLowerCase(Locale.ROOT))) {
                sameLength.put(folded, word);
            }
        }
    }

    static synchronized Vocabulary of(String text) {
        Vocabulary list = RECENT.computeIfAbsent(text, Vocabulary::new);
        if (RECENT.size() > LISTS_KEPT) {
            RECENT.remove(RECENT.keySet().iterator().next());
        }
        return list;
    }

    /** Read when it is first needed. */
    static synchronized Vocabulary builtIn() {
        if (builtIn == null) {
            try (InputStream words = Objects.requireNonNull(Vocabulary.class.getResourceAsStream("words.txt"))) {
                builtIn = new Vocabulary(new String(words.readAllBytes(), StandardCharsets.UTF_8));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return builtIn;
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
        String folded = WordFile.fold(outsider);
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
}
