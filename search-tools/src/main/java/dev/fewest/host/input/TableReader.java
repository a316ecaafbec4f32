package dev.fewest.host.input;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Source;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Reads the rows of one table as instances, for any puzzle. */
final class TableReader {
    /** How the refusal of another puzzle's row begins. */
    static final String OTHER_PUZZLE = "the row is for the puzzle ";

    private static final int MOST_FILES_KEPT = 4;

    private final InstanceReader reader;
    private final Rows rows;
    private final String file;
    private final Path folder;
    private final List<Option> declared;
    private final Map<Path, String> filesRead = new HashMap<>();
    private List<String> headings = List.of();
    private Map<String, Integer> columns = Map.of();

    /** Files that cells name are looked for in {@code folder} first. */
    TableReader(InstanceReader reader, Rows rows, String file, Path folder) {
        this.reader = reader;
        this.rows = rows;
        this.file = file;
        this.folder = folder;
        declared = reader.declaredOptions();
    }

    void read(Consumer<Instance> instances) {
        bindNewHeadings();
        for (Rows.Row row = rows.next(); row != null; row = rows.next()) {
            bindNewHeadings();
            String fault = row.fault();
            instances.accept(
                    fault == null
                            ? instance(row.line(), row.cells())
                            : Instance.at(row.line(), "", Source.of(row.cells().get(0), reader.sharedOptions()))
                                    .refused(fault));
        }
    }

    private void bindNewHeadings() {
        if (rows.header().cells().size() > headings.size()) {
            headings = rows.header().cells();
            columns = reader.columns().bind(headings, file + ":" + rows.header().line(), reader::note);
        }
    }

    private Instance instance(long line, List<String> cells) {
        String id = cell(cells, Columns.ID);
        String text = spacedCell(cells, Columns.INSTANCE);
        try {
            requireWhole(cells);
            requireThisPuzzle(cell(cells, Columns.PUZZLE));
            Instance instance =
                    Instance.at(line, id, Source.of(text, options(cells))).expecting(cell(cells, Columns.EXPECTED));
            return reader.columns().hasMoves() ? withMoves(instance, cells) : instance;
        } catch (InputException e) {
            return Instance.at(line, id, Source.of(text, reader.sharedOptions()))
                    .refused(String.valueOf(e.getMessage()));
        }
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
            Optional<String> damage = cells.size() == 1 || read ? Lines.damage(cells.get(column)) : Optional.empty();
            if (damage.isPresent()) {
                throw new InputException(damage.get());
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
        if (name.isEmpty() || name.equalsIgnoreCase(reader.puzzle().name())) {
            return;
        }
        if (Columns.isOurOutput(headings)
                || reader.fewest().catalog().puzzles().stream()
                        .anyMatch(puzzle -> puzzle.name().equalsIgnoreCase(name))) {
            throw new InputException(OTHER_PUZZLE + Excerpt.quoted(name) + ", not "
                    + reader.puzzle().name() + ": name that puzzle, or add --ignore-column puzzle");
        }
    }

    private Options options(List<String> cells) {
        String all = cell(cells, Columns.OPTIONS);
        Map<String, String> values = all.isEmpty() ? new LinkedHashMap<>() : Cell.options(all);
        Options files = Options.none();
        for (Option option : declared) {
            boolean taken = Instance.COLUMNS.contains(option.name())
                    || (reader.columns().hasMoves() && option.name().equals(Columns.MOVES));
            String own = taken ? "" : cell(cells, option.name());
            if (!own.isEmpty()) {
                values.put(option.name(), own);
            }
            String path = values.get(option.name());
            if (option.namesFile() && path != null) {
                files = withFile(files, option, path);
            }
        }
        return values.isEmpty()
                ? reader.sharedOptions()
                : reader.sharedOptions().with(Options.of(values)).with(files);
    }

    /** The option names its file from the current folder, so that answers and printed commands lead back to it. */
    private Options withFile(Options files, Option option, String name) {
        Path current = reader.currentFolder();
        try {
            boolean beside = Files.exists(folder.resolve(name));
            Path path = (beside ? folder : current).resolve(name);
            if (filesRead.size() >= MOST_FILES_KEPT && !filesRead.containsKey(path)) {
                filesRead.clear();
            }
            String shown = path.equals(current.resolve(name))
                    ? name
                    : (path.startsWith(current) ? current.relativize(path) : path).toString();
            return files.withFile(option.name(), shown, filesRead.computeIfAbsent(path, reader::contents));
        } catch (InvalidPathException e) {
            throw new InputException(Excerpt.quoted(name) + " cannot be a file's name: check the cell", e);
        }
    }

    private String cell(List<String> cells, String name) {
        return Cell.trimmed(spacedCell(cells, name), false);
    }

    private String spacedCell(List<String> cells, String name) {
        Integer column = columns.get(name);
        return column == null || column >= cells.size() ? "" : cells.get(column);
    }
}
