package dev.fewest.check.internal;

import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Source;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Spells commands for a POSIX shell, each with the given flags. */
public record CommandLines(List<String> flags) {
    private static final Pattern PLAIN = Pattern.compile("[A-Za-z0-9_+,./:=%-]+");

    /** A command that has no instance. */
    public String line(List<String> words, Options options) {
        List<String> all = new ArrayList<>(words);
        set(options, all);
        all.addAll(flags);
        return all.stream().map(CommandLines::quote).collect(Collectors.joining(" ", "fewest ", ""));
    }

    /** A command, such as {@code solve}, on one problem; {@code options} are those of engines and encoders. */
    public String line(String command, Problem problem, List<String> ownFlags, Options options) {
        Source source = problem.source();
        List<String> words = new ArrayList<>(List.of(command.split(" ", -1)));
        words.add(problem.puzzle().name());
        boolean likeAFlag = source.text().startsWith("-") || source.text().startsWith("@");
        if (!likeAFlag) {
            words.add(source.text());
        }
        set(options.with(source.options()), words);
        words.addAll(ownFlags);
        return line(words, Options.none()) + (likeAFlag ? " -- " + quote(source.text()) : "");
    }

    /** Uses {@code --set}, which reaches a plugin even where the program has a flag of the same name. */
    private static void set(Options options, List<String> words) {
        options.asMap().forEach((name, value) -> words.addAll(List.of("--set", name + "=" + value)));
    }

    static String quote(String word) {
        if (PLAIN.matcher(word).matches()) {
            return word;
        }
        if (word.codePoints().noneMatch(CommandLines::isHidden)) {
            return "'" + word.replace("'", "'\\''") + "'";
        }
        StringBuilder quoted = new StringBuilder("$'");
        word.codePoints().forEach(character -> {
            if (isHidden(character) || character == '\'' || character == '\\') {
                for (byte unit : Character.toString(character).getBytes(StandardCharsets.UTF_8)) {
                    quoted.append(String.format(Locale.ROOT, "\\%03o", unit & 0xFF));
                }
            } else {
                quoted.appendCodePoint(character);
            }
        });
        return quoted.append('\'').toString();
    }

    private static boolean isHidden(int character) {
        int type = Character.getType(character);
        return type == Character.CONTROL
                || type == Character.FORMAT
                || type == Character.LINE_SEPARATOR
                || type == Character.PARAGRAPH_SEPARATOR;
    }
}
