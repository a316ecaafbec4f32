package dev.fewest.host.input;

import dev.fewest.api.InputException;
import dev.fewest.host.PluginException;
import dev.fewest.host.internal.text.TextFiles;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Tells a table from other text, by looking for its header among a file's first lines. */
final class HeaderSearch {
    private static final int MOST_TITLE_LINES = 30;
    private static final int MOST_LINES = 10_000;
    private static final int MOST_CHARACTERS = 1_000_000;
    private static final int LONGEST_HEADER = 100_000;

    /** Tabs come first, so that a table of one column may hold commas. */
    private static final String DELIMITERS = "\t,;";

    private record Header(int index, char delimiter, List<String> cells) {}

    private final PuzzleCalls calls;
    private final Columns columns;
    private final FileLines lines;
    private final List<FileLines.Line> seen = new ArrayList<>();

    HeaderSearch(PuzzleCalls calls, Columns columns, FileLines lines) {
        this.calls = calls;
        this.lines = lines;
        this.columns = columns;
    }

    /**
     * What reads the table's rows; or else empty, with all the lines still to come. In a slow pipe the first instance
     * settles it.
     */
    Optional<Consumer<TableReader>> table(Consumer<String> notes) {
        if (isJsonLines()) {
            return Optional.of(table -> JsonRows.read(lines, table));
        }
        Header header = search();
        if (header == null) {
            refuseTableWithoutInstances();
            lines.putBack(seen);
            return Optional.empty();
        }
        long titles = seen.subList(0, header.index()).stream()
                .filter(line -> !isEmpty(line))
                .count();
        if (titles > 0) {
            notes.accept(place(header.index()) + ": ignoring " + titles + (titles == 1 ? " line" : " lines")
                    + " above the header");
        }
        lines.putBack(seen.subList(header.index(), seen.size()));
        return Optional.of(new CsvRows(lines, header.delimiter())::readInto);
    }

    private boolean isJsonLines() {
        List<FileLines.Line> first = new ArrayList<>();
        FileLines.Line line = lines.next();
        while (line != null
                && first.size() < MOST_TITLE_LINES
                && (line.text().isBlank() || line.text().startsWith("```"))) {
            first.add(line);
            line = lines.next();
        }
        if (line != null) {
            // A workbook, an archive or UTF-16 without its mark would give lines of nonsense.
            if (line.text().indexOf('\0') >= 0) {
                throw new InputException(lines.name() + ":" + line.number() + " " + TextFiles.NOT_TEXT);
            }
            lines.putBack(List.of(line));
            Set<String> keys = line.text().stripLeading().startsWith("{")
                    ? JsonRows.fields(line.text()).orElse(Map.of()).keySet()
                    : Set.of();
            if (!keys.isEmpty() && columns.isHeader(List.copyOf(keys))) {
                return true;
            }
        }
        lines.putBack(first);
        return false;
    }

    private @Nullable Header search() {
        // A lone "Instance" may yet prove to be the title of a wider table.
        Header lone = null;
        int written = 0;
        long length = 0;
        for (FileLines.Line line = lines.next(); line != null; line = lines.next()) {
            seen.add(line);
            Header header = isEmpty(line) ? null : headerAt(seen.size() - 1, columns::isHeader);
            if (header != null && header.cells().size() > 1) {
                return header;
            }
            lone = lone == null ? header : lone;
            written += isEmpty(line) ? 0 : 1;
            length += line.text().length();
            if (written > MOST_TITLE_LINES || seen.size() > MOST_LINES || length > MOST_CHARACTERS) {
                break;
            }
            if (lines.isPaused() && (lone == null ? holdsInstance(seen) : header == null)) {
                break;
            }
        }
        return lone;
    }

    /** The line split at the delimiter that gives the most cells, of those whose cells pass the test. */
    private @Nullable Header headerAt(int index, Predicate<List<String>> test) {
        String text = seen.get(index).text();
        if (text.length() > LONGEST_HEADER || text.chars().noneMatch(Character::isLetter)) {
            return null;
        }
        Header best = null;
        for (int choice = 0; choice < DELIMITERS.length(); choice++) {
            List<String> cells = CsvRows.cellsOf(text, DELIMITERS.charAt(choice));
            if (test.test(cells) && (best == null || cells.size() > best.cells().size())) {
                best = new Header(index, DELIMITERS.charAt(choice), cells);
            }
        }
        return best;
    }

    /** Left to the puzzle, the rows of such a table would be refused one by one, or worse, be taken for instances. */
    private void refuseTableWithoutInstances() {
        boolean announced = lines.name().toLowerCase(Locale.ROOT).matches(".*\\.[ct]sv") || columns.isTableAnnounced();
        for (int index = 0; index < seen.size(); index++) {
            if (seen.get(index).text().contains("\"instance\":")) {
                throw new InputException(
                        place(index) + ": JSON is read only with one whole object on each line, from the"
                                + " first, such as {\"instance\":\"...\"}: rewrite it, as with jq -c");
            }
            Header header = headerAt(
                    index,
                    cells -> cells.size() > 1 && areWords(cells) && (announced || columns.hasKnownHeading(cells)));
            if (header != null && isPuzzlesOwn(header)) {
                break;
            }
            if (header != null && !holdsInstance(seen.subList(0, index + 1))) {
                throw columns.noInstanceColumn(header.cells(), place(index));
            }
        }
        if (columns.isTableAnnounced()) {
            throw new InputException(
                    lines.name() + " has no header with the column of instances: add one, or leave out --column");
        }
        if (columns.hasMoves()) {
            throw new InputException(lines.name()
                    + " is no table with the columns 'instance' and 'moves': add that header, or give --moves");
        }
    }

    private boolean isPuzzlesOwn(Header header) {
        return calls.fewest().call(calls.puzzle(), () -> calls.puzzle().readsTable(header.cells()));
    }

    private static boolean areWords(List<String> cells) {
        return cells.stream().filter(cell -> !cell.isEmpty()).count() > 1
                && cells.stream()
                        .allMatch(cell -> cell.isEmpty() || cell.equals("#") || Character.isLetter(cell.charAt(0)));
    }

    /** Whether the puzzle finds a good instance in these lines. */
    private boolean holdsInstance(List<FileLines.Line> some) {
        FileLines trial = new FileLines(lines.name(), Reader.nullReader(), false);
        trial.putBack(some);
        List<Instance> found = new ArrayList<>();
        try {
            calls.split(trial, found::add);
        } catch (InputException | PluginException reportedWhenItIsReadInEarnest) {
            return false;
        }
        return found.stream().anyMatch(instance -> calls.parse(instance).problem() != null);
    }

    private static boolean isEmpty(FileLines.Line line) {
        return line.text().chars().allMatch(letter -> " \t,;\"".indexOf(letter) >= 0);
    }

    private String place(int index) {
        return lines.name() + ":" + seen.get(index).number();
    }
}
