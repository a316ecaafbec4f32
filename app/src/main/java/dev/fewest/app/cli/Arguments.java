package dev.fewest.app.cli;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * A first look at a command's arguments. Which flags exist depends on the plugins and the puzzle, which the arguments
 * themselves name, so they are sorted into flags and operands before picocli can parse them. That needs no plugin,
 * because every option of a plugin takes one value.
 */
final class Arguments {
    private final List<String> flagWords = new ArrayList<>();
    private final List<String> operands = new ArrayList<>();
    private final Map<String, List<String>> values = new LinkedHashMap<>();

    Arguments(List<String> words, Usage usage) {
        Deque<String> rest = new ArrayDeque<>(words);
        while (!rest.isEmpty()) {
            String word = spelledOut(rest.remove());
            if (word.equals("--")) {
                operands.addAll(rest);
                rest.clear();
            } else if (isFlag(word)) {
                take(word, rest, usage);
            } else {
                operands.add(word);
            }
        }
    }

    /** The flags and their values, for picocli. */
    List<String> flagWords() {
        return flagWords;
    }

    List<String> operands() {
        return operands;
    }

    /** The values of the flags by name, unchecked. */
    Map<String, List<String>> values() {
        return values;
    }

    private void take(String word, Deque<String> rest, Usage usage) {
        int equals = word.indexOf('=');
        String name = word.substring(2, equals < 0 ? word.length() : equals);
        Optional<Flag> flag = usage.flag(name);
        values.putIfAbsent(name, new ArrayList<>());
        List<String> known = Objects.requireNonNull(values.get(name));
        flagWords.add(word);
        if (equals >= 0) {
            known.add(word.substring(equals + 1));
        } else if (flag.isPresent() && flag.get().isToggle()) {
            known.add("true");
        } else if (!rest.isEmpty() && !isFlag(rest.element())) {
            flagWords.set(flagWords.size() - 1, word + "=" + rest.element());
            known.add(rest.remove());
        }
    }

    private static String spelledOut(String word) {
        return word.equals("-h") ? "--help" : word.equals("-v") ? "--verbose" : word;
    }

    /** Anything else that begins with a dash is an instance, such as a board with its blank first. */
    private static boolean isFlag(String word) {
        int end = word.indexOf('=') < 0 ? word.length() : word.indexOf('=');
        return word.startsWith("--")
                && end > 2
                && Character.isLetterOrDigit(word.charAt(2))
                && word.lastIndexOf(' ', end) < 0;
    }
}
