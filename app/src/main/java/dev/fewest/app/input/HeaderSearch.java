package dev.fewest.app.input;

import dev.fewest.api.InputException;
import dev.fewest.api.Source;
import dev.fewest.app.cli.Flags;
import dev.fewest.app.cli.Invocation;
import dev.fewest.app.output.Spelling;
import dev.fewest.host.PluginException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Tells a table from other text, by looking for its header among a file's first lines. */
final class HeaderSearch {
    private static final int MOST_TITLE_LINES = 30;
    private static final int MOST_LINES = 10_000;
    private static final int LONGEST_HEADER = 100_000;

    /** Tabs come first, so that a table of one column may hold commas. */
    private static final String DELIMITERS = "\t,;";

    private record Header(int index, char delimiter, List<String> cells) {}

    private final Invocation call;
    private final Columns columns;
    private final Lines lines;
    private final List<Lines.Line> seen = new ArrayList<>();

    HeaderSearch(Invocation call, Columns columns, Lines lines) {
        this.call = call;
        this.columns = columns;
        this.lines = lines;
    }

    /**
     * The table's delimiter, with its header as the next line; or else empty, with all the lines still to come.
     *
     * @param piped whether more lines may be slow to come, in which case the first instance settles it
     */
    Optional<Character> delimiter(boolean piped) {
        Header header = search(piped);
        if (header == null) {
            refuseTableWithoutInstances();
            lines.putBack(seen);
            return Optional.empty();
        }
        long titles = seen.subList(0, header.index()).stream()
                .filter(line -> !isEmpty(line))
                .count();
        if (titles > 0) {
            call.output()
                    .note(place(header.index()) + ": ignoring " + Spelling.count(titles, "line") + " above the header");
        }
        lines.putBack(seen.subList(header.index(), seen.size()));
        return Optional.of(header.delimiter());
    }

    private @Nullable Header search(boolean piped) {
        // A lone "Instance" may yet prove to be the title of a wider table.
        Header lone = null;
        int written = 0;
        for (Lines.Line line = lines.next(); line != null; line = lines.next()) {
            seen.add(line);
            Header header = isEmpty(line) ? null : headerAt(seen.size() - 1, columns::isHeader);
            if (header != null && header.cells().size() > 1) {
                return header;
            }
            lone = lone == null ? header : lone;
            written += isEmpty(line) ? 0 : 1;
            if (written > MOST_TITLE_LINES || seen.size() > MOST_LINES) {
                break;
            }
            if (piped && lines.isPaused() && (lone == null ? holdsInstance(seen) : header == null)) {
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
            List<String> cells = Records.cellsOf(text, DELIMITERS.charAt(choice));
            if (test.test(cells) && (best == null || cells.size() > best.cells().size())) {
                best = new Header(index, DELIMITERS.charAt(choice), cells);
            }
        }
        return best;
    }

    /** Left to the puzzle, the rows of such a table would be refused one by one, or worse, be taken for instances. */
    private void refuseTableWithoutInstances() {
        boolean announced = lines.name().toLowerCase(Locale.ROOT).matches(".*\\.[ct]sv")
                || call.settings().isGiven(Flags.COLUMN);
        for (int index = 0; index < seen.size(); index++) {
            Header header = headerAt(
                    index,
                    cells -> cells.size() > 1 && areWords(cells) && (announced || columns.hasKnownHeading(cells)));
            if (header != null && !holdsInstance(seen.subList(0, index + 1))) {
                throw columns.noInstanceColumn(header.cells(), place(index));
            }
        }
        if (call.settings().isGiven(Flags.COLUMN)) {
            throw new InputException(
                    lines.name() + " has no header with the column of instances: add one, or leave out --column");
        }
    }

    private static boolean areWords(List<String> cells) {
        return cells.stream().filter(cell -> !cell.isEmpty()).count() > 1
                && cells.stream()
                        .allMatch(cell -> cell.isEmpty() || cell.equals("#") || Character.isLetter(cell.charAt(0)));
    }

    /** Whether the puzzle finds a good instance in these lines. */
    private boolean holdsInstance(List<Lines.Line> some) {
        Lines trial = new Lines(lines.name(), Reader.nullReader());
        trial.putBack(some);
        List<Entry> entries = new ArrayList<>();
        try {
            Splitter.split(call, trial, entries::add);
        } catch (InputException | PluginException reportedWhenItIsReadInEarnest) {
            return false;
        }
        return entries.stream()
                .filter(entry -> entry.refusal().isEmpty())
                .anyMatch(entry -> Reading.of(call, Instance.of("", Source.of(entry.text(), entry.options())))
                        .problem()
                        .isPresent());
    }

    private static boolean isEmpty(Lines.Line line) {
        return line.text().chars().allMatch(letter -> " \t,;\"".indexOf(letter) >= 0);
    }

    private String place(int index) {
        return lines.name() + ":" + seen.get(index).number();
    }
}
