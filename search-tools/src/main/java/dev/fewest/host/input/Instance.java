package dev.fewest.host.input;

import dev.fewest.api.InputException;
import dev.fewest.api.Source;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** One instance as it was read, before its puzzle has seen it. Immutable. */
public final class Instance {
    /** The columns that a table may have for any puzzle, so that no option of such a name can be one. */
    public static final List<String> COLUMNS = List.of(Columns.INSTANCE, Columns.ID, Columns.EXPECTED, Columns.OPTIONS);

    private String id;
    private Source source;
    private @Nullable BigDecimal expected;
    private @Nullable String moves;
    private @Nullable String file;
    private long line;
    private @Nullable String refusal;
    private @Nullable Reading parsed;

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
        instance.refusal = Lines.damage(source.text()).orElse(null);
        return instance;
    }

    /**
     * This instance with a claim about its distance, spelt as in a table's column {@code expected}.
     *
     * @throws InputException if the text is no distance
     */
    public Instance expecting(String distance) {
        Instance copy = copy();
        copy.expected = Cell.expected(distance).orElse(null);
        return copy;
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

    @Nullable
    String refusal() {
        return refusal;
    }

    /** What the puzzle made of it, if that is known already. */
    @Nullable
    Reading parsed() {
        return parsed;
    }

    /** If it is damaged, that stays the reason. */
    Instance refused(String reason) {
        Instance copy = copy();
        copy.refusal = refusal == null ? reason : refusal;
        return copy;
    }

    Instance withMoves(String text) {
        Instance copy = copy();
        copy.moves = text;
        return copy;
    }

    Instance placed(String name, long number) {
        Instance copy = copy();
        copy.id = id.isEmpty() ? Long.toString(number) : Lines.unmarked(id);
        copy.source = source.withText(Lines.unmarked(source.text()));
        copy.file = name;
        return copy;
    }

    Instance parsedAs(Reading reading) {
        Instance copy = copy();
        copy.parsed = reading;
        return copy;
    }

    private Instance copy() {
        Instance copy = new Instance(id, source);
        copy.expected = expected;
        copy.moves = moves;
        copy.file = file;
        copy.line = line;
        copy.refusal = refusal;
        return copy;
    }
}
