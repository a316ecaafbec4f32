package dev.fewest.host.input;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Source;
import dev.fewest.host.internal.text.TextFiles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Reads the rows of one table as instances, for any puzzle. */
final class TableReader {
    /** How the refusal of another puzzle's row begins. */
    static final String OTHER_PUZZLE = "the row is for the puzzle ";

    private final PuzzleCalls calls;
    private final Columns names;
    private final OptionFiles files;
    private final String file;
    private final Consumer<Instance> instances;
    private final List<Option> declared;
    private List<String> headings = List.of();
    private Map<String, Integer> columns = Map.of();

    TableReader(PuzzleCalls calls, Columns names, OptionFiles files, String file, Consumer<Instance> instances) {
        this.calls = calls;
        this.names = names;
        this.files = files;
        this.file = file;
        this.instances = instances;
        declared = calls.declaredOptions();
    }

    /** Takes the headings of the rows that follow. */
    void header(long line, List<String> cells) {
        headings = cells;
        columns = names.bind(headings, file + ":" + line);
    }

    /** Takes a line that cannot be split into cells. */
    void refuse(FileLines.Line line, String fault) {
        instances.accept(Instance.at(line.number(), "", Source.of(line.text(), calls.shared()))
                .refused(fault));
    }

    /** Takes a row, with the number and the text of its first line. */
    void row(long line, String written, List<String> cells) {
        instances.accept(instance(line, written, cells));
    }

    private Instance instance(long line, String written, List<String> cells) {
        String id = cell(cells, Columns.ID);
        String text = spacedCell(cells, Columns.INSTANCE);
        try {
            requireWhole(cells);
            requireThisPuzzle(cell(cells, Columns.PUZZLE));
            Instance instance = Instance.at(line, id, Source.of(text, options(cells)))
                    .expecting(cell(cells, Columns.EXPECTED))
                    .withOtherSpacing(otherSpacing(text, written));
            return names.hasMoves() ? withMoves(instance, cells) : instance;
        } catch (InputException e) {
            return Instance.at(line, id, Source.of(text, calls.shared())).failed(e);
        }
    }

    /** A quoted cell without the spaces that it kept, or an unquoted one with the indent that it lost. */
    private static String otherSpacing(String text, String row) {
        int end = row.indexOf(text);
        int start = end;
        while (row.startsWith(" ", start - 1)) {
            start--;
        }
        return start < end ? " ".repeat(end - start) + text : text.contains("\n") ? text : text.strip();
    }

    /** A solver that finds no solution says so in one of several ways. */
    private Instance withMoves(Instance instance, List<String> cells) {
        String moves = cell(cells, Columns.MOVES);
        boolean none = moves.isEmpty() && cell(cells, Columns.STATUS).equalsIgnoreCase(Grade.UNSOLVABLE);
        return instance.withMoves(none ? Grade.UNSOLVABLE : moves);
    }

    private void requireWhole(List<String> cells) {
        for (int column = 0; column < cells.size(); column++) {
            // Damage in a column that is not read does no harm, unless it took the place of the whole row.
            boolean read = columns.containsValue(column) && columns.getOrDefault(Columns.PUZZLE, -1) != column;
            if ((cells.size() == 1 || read) && TextFiles.isDamaged(cells.get(column))) {
                throw new InputException("it " + TextFiles.NOT_TEXT);
            }
        }
        if (cells.size() > headings.size()) {
            throw new InputException("the row has " + cells.size() + " cells, and the header " + headings.size()
                    + ": put double quotes around a cell that holds the delimiter");
        }
        if (cell(cells, Columns.INSTANCE).isEmpty()) {
            throw new InputException("the row's instance is empty: fill it in, or remove the row");
        }
    }

    /** In a user's own table, such a column may just as well hold titles. */
    private void requireThisPuzzle(String name) {
        if (name.isEmpty() || name.equalsIgnoreCase(calls.puzzle().name())) {
            return;
        }
        if (Columns.isOurOutput(headings)
                || calls.fewest().catalog().puzzles().stream()
                        .anyMatch(puzzle -> puzzle.name().equalsIgnoreCase(name))) {
            throw new InputException(OTHER_PUZZLE + Excerpt.quoted(name) + ", not "
                    + calls.puzzle().name() + ": name that puzzle, or add --ignore-column puzzle");
        }
    }

    private Options options(List<String> cells) {
        String all = cell(cells, Columns.OPTIONS);
        Map<String, String> values = all.isEmpty() ? new LinkedHashMap<>() : Cell.options(all);
        Options read = Options.none();
        for (Option option : declared) {
            boolean taken = Instance.COLUMNS.contains(option.name())
                    || (names.hasMoves() && option.name().equals(Columns.MOVES));
            String own = taken ? "" : cell(cells, option.name());
            if (!own.isEmpty()) {
                values.put(option.name(), own);
            }
            String path = values.get(option.name());
            if (option.type() == Option.Type.FILE && path != null) {
                read = read.with(files.read(option.name(), path));
            }
        }
        return values.isEmpty()
                ? calls.shared()
                : calls.shared().with(Options.of(values)).with(read);
    }

    private String cell(List<String> cells, String name) {
        return Cell.trimmed(spacedCell(cells, name), false);
    }

    private String spacedCell(List<String> cells, String name) {
        Integer column = columns.get(name);
        return column == null || column >= cells.size() ? "" : cells.get(column);
    }
}
