package dev.fewest.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A command's flags and help. Every command also takes {@link Flags#COMMON}, and --fields beside --format. */
public final class Usage {
    final String synopsis;
    final String summary;
    final List<String> details = new ArrayList<>();
    final List<String> examples = new ArrayList<>();
    List<String> keywords = List.of();

    @Nullable
    String afterInstance;

    private final List<Flag> flags = new ArrayList<>();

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

    List<Flag> allFlags() {
        List<Flag> all = new ArrayList<>(flags);
        if (flags.contains(Flags.FORMAT)) {
            all.add(flags.indexOf(Flags.FORMAT) + 1, Flags.FIELDS);
        }
        all.addAll(Flags.COMMON);
        return all;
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
        return flag(flag.name()).isPresent();
    }
}
