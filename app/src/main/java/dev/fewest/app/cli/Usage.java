package dev.fewest.app.cli;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A command's flags and help. Every command also takes {@link Flags#COMMON}, and --fields beside --format. */
public final class Usage {
    private final String synopsis;
    private final String summary;
    private final List<Flag> flags = new ArrayList<>();
    private final List<String> details = new ArrayList<>();
    private final List<String> examples = new ArrayList<>();
    private final Set<String> givenUp = new HashSet<>();
    private List<String> keywords = List.of();
    private @Nullable String afterInstance;

    /** The synopsis is what follows the command's name, such as "PUZZLE INPUT"; the summary is one sentence. */
    public Usage(String synopsis, String summary) {
        this.synopsis = synopsis;
        this.summary = summary;
    }

    public Usage flags(Flag... more) {
        return flags(List.of(more));
    }

    public Usage flags(List<Flag> more) {
        flags.addAll(more);
        return this;
    }

    /** Adds a paragraph of help. */
    public Usage detail(String paragraph) {
        details.add(paragraph);
        return this;
    }

    /** Adds an example: all that follows "fewest". */
    public Usage example(String arguments) {
        examples.add(arguments);
        return this;
    }

    /** Shows a puzzle's own examples in its help, each followed by these arguments. */
    public Usage puzzleExamples(String arguments) {
        afterInstance = arguments;
        return this;
    }

    /** Names the words that the first operand may be, for the shell to complete. */
    public Usage keywords(String... words) {
        keywords = List.of(words);
        return this;
    }

    String synopsis() {
        return synopsis;
    }

    String summary() {
        return summary;
    }

    /** The flags, each under its {@link #spelling}. */
    List<Flag> allFlags() {
        List<Flag> all = new ArrayList<>();
        for (Flag flag : flags) {
            all.add(flag.named(spelling(flag)));
            if (flag.equals(Flags.FORMAT)) {
                all.add(Flags.FIELDS.named(spelling(Flags.FIELDS)));
            }
        }
        for (Flag flag : Flags.COMMON) {
            all.add(flag.named(spelling(flag)));
        }
        return all;
    }

    /** Leaves a flag's name to a plugin's option. */
    void giveWay(String name) {
        givenUp.add(name);
    }

    boolean hasGivenWay() {
        return !givenUp.isEmpty();
    }

    /** What the user types for the flag. */
    String spelling(Flag flag) {
        return givenUp.contains(flag.name()) ? Precedence.PREFIX + flag.name() : flag.name();
    }

    Optional<Flag> flag(String name) {
        for (Flag flag : allFlags()) {
            if (flag.name().equals(name)) {
                return Optional.of(flag);
            }
        }
        return Optional.empty();
    }

    boolean has(Flag flag) {
        return flags.contains(flag);
    }

    List<String> details() {
        return details;
    }

    List<String> examples() {
        return examples;
    }

    Optional<String> afterInstance() {
        return Optional.ofNullable(afterInstance);
    }

    List<String> firstOperands() {
        return keywords;
    }
}
