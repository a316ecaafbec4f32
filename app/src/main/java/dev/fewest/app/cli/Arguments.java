package dev.fewest.app.cli;

import dev.fewest.api.InputException;
import dev.fewest.host.internal.text.Names;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A command's arguments, sorted into flags and operands. Which flags exist depends on the plugins and the puzzle, which
 * the arguments themselves name, so the flags are checked later. Sorting needs no plugin, because every option of a
 * plugin takes one value.
 *
 * <p>picocli only lays out the help. Parsing with it added a quarter to the processor time of a short run, even with
 * its classes in the start-up archive.
 */
final class Arguments {
    private final List<String> operands = new ArrayList<>();
    private final Map<String, List<String>> values = new LinkedHashMap<>();
    private final Set<String> lackingValue = new HashSet<>();

    Arguments(List<String> words, Usage usage) {
        Deque<String> rest = new ArrayDeque<>(words);
        while (!rest.isEmpty()) {
            String word = rest.remove();
            if (word.equals("--")) {
                operands.addAll(rest);
                rest.clear();
            } else if (isFlag(spelledOut(word))) {
                take(spelledOut(word), rest, usage);
            } else {
                operands.add(word);
            }
        }
    }

    List<String> operands() {
        return operands;
    }

    /** The values of the flags by name. */
    Map<String, List<String>> values() {
        return values;
    }

    /** The value of a flag that may be given once. */
    @Nullable
    String value(Flag flag) {
        List<String> given = values.getOrDefault(flag.name(), List.of());
        return given.isEmpty() ? null : given.get(0);
    }

    /** Refuses a flag that is not one of these, lacks its value, or is repeated where it may not be. */
    void requireOnly(List<Flag> flags, String command) {
        Map<String, Flag> known = new LinkedHashMap<>();
        for (Flag flag : flags) {
            known.putIfAbsent(flag.name(), flag);
        }
        for (Map.Entry<String, List<String>> given : values.entrySet()) {
            String name = given.getKey();
            Flag flag = known.get(name);
            if (flag == null) {
                throw unknownFlag(command, name, known.keySet());
            }
            if (lackingValue.contains(name)) {
                throw new InputException("--" + name + " needs a value: write --" + name + " " + flag.label());
            }
            if (given.getValue().size() > 1 && !flag.repeats()) {
                throw new InputException("--" + name + " is given twice: give it once");
            }
        }
    }

    static InputException unknownFlag(String command, String name, Collection<String> names) {
        Optional<String> meant = Names.nearMiss(name, names);
        return new InputException(command + " has no flag --" + name + ": "
                + (meant.isPresent() ? "did you mean --" + meant.get() + "?" : "use --" + String.join(", --", names)));
    }

    private void take(String word, Deque<String> rest, Usage usage) {
        int equals = word.indexOf('=');
        String name = word.substring(2, equals < 0 ? word.length() : equals);
        Optional<Flag> flag = usage.flag(name);
        values.putIfAbsent(name, new ArrayList<>());
        List<String> known = Objects.requireNonNull(values.get(name));
        if (equals >= 0) {
            known.add(word.substring(equals + 1));
        } else if (flag.isPresent() && flag.get().isToggle()) {
            known.add("true");
        } else if (!rest.isEmpty() && !isFlag(rest.element())) {
            known.add(rest.remove());
        } else {
            lackingValue.add(name);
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
