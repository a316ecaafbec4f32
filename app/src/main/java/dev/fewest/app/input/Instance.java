package dev.fewest.app.input;

import dev.fewest.api.Source;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * One instance as it was read, before its puzzle has seen it.
 *
 * @param id the table's, or else its number in the input, from 1
 * @param source its text, with the options from its row and from the flags
 * @param expected the distance that its row claims; -1 for unsolvable
 * @param file the file's name as the user gave it; empty for an argument
 * @param line where it begins in the file
 * @param refusal why the reader could not use it, if so
 */
public record Instance(
        String id,
        Source source,
        OptionalLong expected,
        Optional<String> file,
        OptionalLong line,
        Optional<String> refusal) {

    /** The columns that a table may have for any puzzle, so that no option of such a name can be one. */
    public static final List<String> COLUMNS = List.of(Columns.INSTANCE, Columns.ID, Columns.EXPECTED, Columns.OPTIONS);

    /** An instance that comes from no file. */
    public static Instance of(String id, Source source) {
        return new Instance(id, source, OptionalLong.empty(), Optional.empty(), OptionalLong.empty(), Optional.empty());
    }

    /** This instance, with a claim about its distance. */
    public Instance expecting(long distance) {
        return new Instance(id, source, OptionalLong.of(distance), file, line, refusal);
    }

    /** Such as "levels.csv:12"; empty if it comes from no file. */
    public String place() {
        return file.isEmpty() ? "" : file.get() + (line.isPresent() ? ":" + line.getAsLong() : "");
    }
}
