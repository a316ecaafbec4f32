package dev.fewest.lock;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The parts of an instance: a bare target, LeetCode's {@code deadends = ["8888"], target = "0009"}, or its test case
 * {@code ["8888"] "0009"}.
 */
final class LockText {
    static final String TARGET = "target";
    static final String DEADENDS = "deadends";
    private static final String INPUT = "input";
    static final List<String> NAMES = List.of(TARGET, "start", DEADENDS);

    private static final String SEPARATORS = ",;\"'{}\u201c\u201d";
    private static final String SIGNS = "[]=:";
    private static final String EXAMPLE = "write a target such as 0202, or deadends = [\"8888\"], target = \"0009\"";

    private final Map<String, List<String>> parts = new HashMap<>();

    LockText(String text) {
        List<String> tokens = tokens(text);
        int at = 0;
        while (at < tokens.size()) {
            String name = tokens.get(at).equals("[") ? DEADENDS : TARGET;
            if (at + 1 < tokens.size() && isEquals(tokens.get(at + 1))) {
                name = tokens.get(at).toLowerCase(Locale.ROOT);
                at += 2;
            }
            if (!name.equals(INPUT)) {
                at = readPart(name, tokens, at);
            }
        }
    }

    private int readPart(String name, List<String> tokens, int from) {
        if (!NAMES.contains(name)) {
            throw new InputException("a lock has no " + Excerpt.quoted(name) + ": use target, start or deadends");
        }
        boolean bracketed = name.equals(DEADENDS)
                && from < tokens.size()
                && tokens.get(from).equals("[");
        int first = bracketed ? from + 1 : from;
        int end = first;
        while (isValue(tokens, end) && (end == first || name.equals(DEADENDS))) {
            end++;
        }
        if (bracketed ? end == tokens.size() || !tokens.get(end).equals("]") : end == first) {
            throw new InputException("the " + name + " cannot be read: " + EXAMPLE);
        }
        if (parts.put(name, tokens.subList(first, end)) != null) {
            throw new InputException("an instance names its " + name + " once: " + EXAMPLE);
        }
        return bracketed ? end + 1 : end;
    }

    private static boolean isValue(List<String> tokens, int at) {
        return at < tokens.size()
                && SIGNS.indexOf(tokens.get(at).charAt(0)) < 0
                && !(at + 1 < tokens.size() && isEquals(tokens.get(at + 1)));
    }

    private static boolean isEquals(String token) {
        return token.equals("=") || token.equals(":");
    }

    /** The parts that a text gives or begins to give, whether or not they are sound. */
    static Set<String> names(String text) {
        List<String> tokens = tokens(text);
        Set<String> names = new HashSet<>();
        String name = INPUT;
        for (int at = 0; at < tokens.size(); at++) {
            String token = tokens.get(at);
            if (at + 1 < tokens.size() && isEquals(tokens.get(at + 1))) {
                name = token.toLowerCase(Locale.ROOT);
                if (at++ == 1 && !NAMES.contains(name)) {
                    // The first word was no target, but the start of a name such as "dead ends".
                    names.clear();
                }
            } else if (token.equals("[") || token.equals("]")) {
                name = token.equals("[") ? DEADENDS : INPUT;
            } else if (name.equals(INPUT)) {
                name = TARGET;
            }
            names.add(name);
        }
        names.remove(INPUT);
        return names;
    }

    /** The combinations in a list, whatever separates them. */
    static List<String> list(String text) {
        List<String> tokens = tokens(text);
        if (tokens.size() > 1 && tokens.get(0).equalsIgnoreCase(DEADENDS) && isEquals(tokens.get(1))) {
            tokens.subList(0, 2).clear();
        }
        tokens.removeAll(List.of("[", "]"));
        return tokens;
    }

    /** Words and signs, without separators and {@code #} comments. */
    private static List<String> tokens(String text) {
        List<String> tokens = new ArrayList<>();
        boolean inComment = false;
        int wordStart = 0;
        for (int at = 0; at <= text.length(); at++) {
            char next = at < text.length() ? text.charAt(at) : '\n';
            boolean sign = SIGNS.indexOf(next) >= 0;
            if (inComment || sign || next == '#' || isSeparator(next)) {
                if (at > wordStart) {
                    tokens.add(text.substring(wordStart, at));
                }
                if (sign && !inComment) {
                    tokens.add(String.valueOf(next));
                }
                wordStart = at + 1;
                inComment = next == '#' || (inComment && next != '\n' && next != '\r');
            }
        }
        return tokens;
    }

    private static boolean isSeparator(char character) {
        return SEPARATORS.indexOf(character) >= 0
                || Character.isWhitespace(character)
                || Character.isSpaceChar(character);
    }

    String target() {
        return part(TARGET).orElseThrow(() -> new InputException("there is no target: " + EXAMPLE));
    }

    /** The named part, as the option of that name would spell it. */
    Optional<String> part(String name) {
        List<String> values = parts.get(name);
        return values == null ? Optional.empty() : Optional.of(String.join(",", values));
    }
}
