package dev.fewest.psvn;

import dev.fewest.api.Excerpt;
import java.util.List;
import java.util.Map;

/** The values of some positions: declared words, or else the numbers from {@code first}. */
record Domain(String name, int size, int first, List<String> words, Map<String, Integer> byKey) {
    static final int NO_VALUE = -1;

    static Domain numbers(String name, int size, int first) {
        return new Domain(name, size, first, List.of(), Map.of());
    }

    int valueOf(String key) {
        if (!words.isEmpty()) {
            return byKey.getOrDefault(key, NO_VALUE);
        }
        boolean plain = key.length() < 10 && Token.isNumber(key) && (key.length() == 1 || key.charAt(0) != '0');
        int value = plain ? Integer.parseInt(key) - first : NO_VALUE;
        return value < size ? value : NO_VALUE;
    }

    String spell(int value) {
        return words.isEmpty() ? Integer.toString(first + value) : words.get(value);
    }

    /** In characters. */
    int longest() {
        return words.stream().mapToInt(String::length).reduce(spell(size - 1).length(), Math::max);
    }

    String choices() {
        return words.isEmpty() ? first + " to " + (first + size - 1) : Excerpt.of(String.join(" ", words), 120);
    }
}
