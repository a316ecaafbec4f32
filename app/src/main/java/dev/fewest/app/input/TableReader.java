package dev.fewest.app.input;

import dev.fewest.api.InputException;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.app.cli.Invocation;
import dev.fewest.app.output.Spelling;
import dev.fewest.host.TextFiles;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;

/** Reads the rows of one table as instances, for any puzzle. */
final class TableReader {
    private static final int MOST_FILES_KEPT = 4;

    private final Invocation call;
    private final Records records;
    private final Path folder;
    private final List<String> headings;
    private final Map<String, Integer> columns;
    private final Map<String, String> filesRead = new HashMap<>();

    /** Reads the header, which is the next line. Files that cells name are looked for in {@code folder} first. */
    TableReader(Invocation call, Columns meanings, Lines lines, char delimiter, Path folder) {
        this.call = call;
        this.folder = folder;
        records = new Records(lines, delimiter);
        Records.Cells header = Objects.requireNonNull(records.next());
        String place = lines.name() + ":" + header.line();
        if (!header.wellQuoted()) {
            throw new InputException(
                    place + ": a quote in the header is not closed where its cell ends: mend or remove it");
        }
        headings = cleaned(header.cells());
        columns = meanings.bind(headings, place);
    }

    void read(Consumer<Entry> entries) {
        for (Records.Cells row = records.next(); row != null; row = records.next()) {
            List<String> cells = cleaned(row.cells());
            // Tables that were joined repeat their header, and one pasted from Markdown ends with a fence.
            if (!cells.isEmpty() && !isHeader(cells) && !cells.equals(List.of("```"))) {
                entries.accept(
                        row.wellQuoted()
                                ? entry(row.line(), cells)
                                : Entry.of(row.line(), cells.get(0), call.puzzleOptions())
                                        .refused(
                                                "a quote is not closed where its cell ends: close it, and double any quote inside"));
            }
        }
    }

    private boolean isHeader(List<String> cells) {
        return cells.get(0).equalsIgnoreCase(headings.get(0))
                && cells.toString().equalsIgnoreCase(headings.toString());
    }

    private Entry entry(long line, List<String> cells) {
        String id = cell(cells, Columns.ID);
        String text = cell(cells, Columns.INSTANCE);
        try {
            requireWhole(cells);
            return new Entry(
                    line, id, text, options(cells), Cell.expected(cell(cells, Columns.EXPECTED)), Optional.empty());
        } catch (InputException e) {
            return new Entry(
                    line, id, text, call.puzzleOptions(), OptionalLong.empty(), Optional.ofNullable(e.getMessage()));
        }
    }

    private void requireWhole(List<String> cells) {
        for (int column = 0; column < cells.size(); column++) {
            // Damage in a column that is not read does no harm, unless it took the place of the whole row.
            Optional<String> damage = Lines.damage(cells.get(column));
            if (damage.isPresent() && (cells.size() == 1 || columns.containsValue(column))) {
                throw new InputException(damage.get());
            }
        }
        if (cells.size() > headings.size()) {
            throw new InputException(
                    "the row has " + cells.size() + " cells under " + Spelling.count(headings.size(), "heading")
                            + ": put double quotes around a cell that holds the delimiter");
        }
        if (cell(cells, Columns.INSTANCE).isEmpty()) {
            throw new InputException("the row's instance is empty: fill it in, or remove the row");
        }
    }

    private Options options(List<String> cells) {
        String all = cell(cells, Columns.OPTIONS);
        Map<String, String> values = all.isEmpty() ? new LinkedHashMap<>() : Cell.options(all);
        Options files = Options.none();
        for (Option option : call.declaredOptions()) {
            String own = Instance.COLUMNS.contains(option.name()) ? "" : cell(cells, option.name());
            if (!own.isEmpty()) {
                values.put(option.name(), own);
            }
            String path = values.get(option.name());
            if (option.namesFile() && path != null) {
                files = files.withFile(option.name(), path, contents(path));
            }
        }
        return values.isEmpty()
                ? call.puzzleOptions()
                : call.puzzleOptions().with(Options.of(values)).with(files);
    }

    private String contents(String name) {
        if (filesRead.size() >= MOST_FILES_KEPT && !filesRead.containsKey(name)) {
            filesRead.clear();
        }
        try {
            return filesRead.computeIfAbsent(
                    name,
                    unread -> TextFiles.read(
                            Files.exists(folder.resolve(name))
                                    ? folder.resolve(name)
                                    : call.environment().folder().resolve(name)));
        } catch (InvalidPathException e) {
            throw new InputException("'" + name + "' cannot be a file's name: check the cell", e);
        }
    }

    private String cell(List<String> cells, String name) {
        Integer column = columns.get(name);
        return column == null || column >= cells.size() ? "" : cells.get(column);
    }

    /** The cells, cleaned, up to the last that holds anything. */
    private static List<String> cleaned(List<String> cells) {
        List<String> cleaned = new ArrayList<>(cells);
        cleaned.replaceAll(Cell::clean);
        while (!cleaned.isEmpty() && cleaned.get(cleaned.size() - 1).isEmpty()) {
            cleaned.remove(cleaned.size() - 1);
        }
        return cleaned;
    }
}
