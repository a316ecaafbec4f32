package dev.fewest.host.input;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import dev.fewest.api.Problem;
import dev.fewest.api.Source;
import dev.fewest.host.internal.text.TextFiles;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One instance as it was read, before its puzzle has seen it. Immutable. */
public final class Instance {
    /** The columns that a table may have for any puzzle, so that no option of such a name can be one. */
    public static final List<String> COLUMNS = Columns.COMMON;

    private static final int LONGEST_REASON = 2000;

    private String id;
    private final Source source;
    private @Nullable BigDecimal expected;
    private @Nullable String moves;
    private @Nullable String file;
    private long line;
    private @Nullable String otherSpacing;
    private @Nullable Problem problem;
    private @Nullable RuntimeException failure;

    private Instance(String id, Source source) {
        this.id = id;
        this.source = source;
    }

    /** An instance that comes from no file. */
    public static Instance of(String id, Source source) {
        return new Instance(id, source);
    }

    /** An instance that begins on a line of a file. It is refused if the text is damaged. */
    static Instance at(long line, String id, Source source) {
        Instance instance = new Instance(id, source);
        instance.line = line;
        return TextFiles.isDamaged(source.text()) ? instance.refused("it " + TextFiles.NOT_TEXT) : instance;
    }

    /**
     * This instance with a claim about its distance, spelt as in a table's column {@code expected}.
     *
     * @throws InputException if the text is no distance
     */
    public Instance expecting(String distance) {
        return with(copy -> copy.expected = Cell.expected(distance).orElse(null));
    }

    /** The file's name for it, or else its number in the input, from 1. */
    public String id() {
        return id;
    }

    /** Its text, with the reader's options under those of its row. */
    public Source source() {
        return source;
    }

    /** The distance that its row claims, in the user's unit; -1 for unsolvable. */
    public Optional<BigDecimal> expected() {
        return Optional.ofNullable(expected);
    }

    /** The solution that its row claims, if the reader was {@linkplain InstanceReader#moves asked for those}. */
    public Optional<String> moves() {
        return Optional.ofNullable(moves);
    }

    /** The file's name as the user gave it. */
    public Optional<String> file() {
        return Optional.ofNullable(file);
    }

    /** Where it begins in the file. */
    public OptionalLong line() {
        return file == null ? OptionalLong.empty() : OptionalLong.of(line);
    }

    /** Such as "levels.csv:12"; empty if it comes from no file. */
    public String place() {
        return file == null ? "" : file + ":" + line;
    }

    /** The text to try if the puzzle refuses the first, as the spaces around a cell may or may not be part of it. */
    @Nullable
    String otherSpacing() {
        return otherSpacing;
    }

    /** What the puzzle made of it, if that is known already. */
    @Nullable
    Problem problem() {
        return problem;
    }

    @Nullable
    RuntimeException failure() {
        return failure;
    }

    boolean isInvalid() {
        return failure instanceof InputException;
    }

    String reason() {
        return failure == null ? "" : Excerpt.of(String.valueOf(failure.getMessage()), LONGEST_REASON);
    }

    Instance refused(String reason) {
        return failed(new InputException(reason));
    }

    /** An earlier failure stays the reason. */
    Instance failed(RuntimeException cause) {
        return failure == null ? with(copy -> copy.failure = cause) : this;
    }

    Instance parsedAs(Problem parsed) {
        return with(copy -> copy.problem = parsed);
    }

    Instance withOtherSpacing(String text) {
        return text.equals(source.text()) ? this : with(copy -> copy.otherSpacing = text);
    }

    Instance withMoves(String text) {
        return with(copy -> copy.moves = text);
    }

    Instance placed(String name, long number) {
        return with(copy -> {
            copy.id = id.isEmpty() ? Long.toString(number) : id;
            copy.file = name;
        });
    }

    private Instance with(Consumer<Instance> change) {
        Instance copy = new Instance(id, source);
        copy.expected = expected;
        copy.moves = moves;
        copy.file = file;
        copy.line = line;
        copy.otherSpacing = otherSpacing;
        copy.problem = problem;
        copy.failure = failure;
        change.accept(copy);
        return copy;
    }
}
