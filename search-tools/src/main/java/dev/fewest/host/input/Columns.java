package dev.fewest.host.input;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import dev.fewest.api.Option;
import dev.fewest.host.internal.text.Names;
import dev.fewest.host.internal.text.ShellWords;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** What the headings of a table mean for one puzzle, and as the user has mapped them. */
final class Columns {
    static final String INSTANCE = "instance";
    static final String ID = "id";
    static final String EXPECTED = "expected";

    /** The column in which our own CSV keeps all the options, as JSON. */
    static final String OPTIONS = "options";

    /** The columns that a table may have for any puzzle. */
    static final List<String> COMMON = List.of(INSTANCE, ID, EXPECTED, OPTIONS);

    static final String MOVES = "moves";

    /** These two are read where they mean nothing else. */
    static final String PUZZLE = "column puzzle";

    static final String STATUS = "column status";

    private static final Set<String> RESULT_FIELDS =
            Set.of(("puzzle engine status distance optimal moves path lowerbound"
                            + " reason solutions expanded generated seconds heuristic encoder file line verdict independent"
                            + " results shrunk command engineoptions upperbound peakmemory setupseconds run")
                    .split(" ", -1));

    private final Map<String, String> namesByKey = new LinkedHashMap<>();
    private final Map<String, String> mappedHeadings = new LinkedHashMap<>();
    private final Set<String> ignoredKeys = new HashSet<>();
    private final Consumer<String> notes;
    private boolean mappingsRequired;
    private boolean movesRequired;

    /** {@code notes} hears of the columns that are left over. */
    Columns(List<Option> options, Consumer<String> notes) {
        this.notes = notes;
        for (String name : COMMON) {
            namesByKey.put(name, name);
        }
        options.forEach(option -> namesByKey.putIfAbsent(key(option.name()), option.name()));
    }

    /** Whether these are the headings of our own results, whose options all stand in one column. */
    static boolean isOurOutput(List<String> headings) {
        return headings.contains("puzzle") && headings.contains(OPTIONS);
    }

    void map(String typed, String heading, boolean required) {
        String name = namesByKey.get(key(typed));
        if (name == null && key(typed).equals(MOVES) && !required) {
            return;
        }
        if (name == null) {
            throw new InputException("--column cannot give '" + typed + "': write NAME=HEADING, where NAME is one of "
                    + String.join(", ", namesByKey.values()));
        }
        if (mappedHeadings.put(name, heading) != null) {
            throw new InputException("--column gives " + name + " twice: give it once");
        }
        mappingsRequired |= required;
    }

    void ignore(String heading) {
        ignoredKeys.add(key(heading));
    }

    void requireMoves() {
        namesByKey.put(MOVES, MOVES);
        movesRequired = true;
    }

    boolean hasMoves() {
        return movesRequired;
    }

    /** Whether the user has said that the files are tables. */
    boolean isTableAnnounced() {
        return mappingsRequired;
    }

    /** Whether one of the cells is the heading of the instances. */
    boolean isHeader(List<String> cells) {
        String mapped = key(mappedHeadings.getOrDefault(INSTANCE, INSTANCE));
        // Alone on its line, "# instance" is a comment.
        boolean comment = cells.size() == 1 && cells.get(0).startsWith("#");
        return !comment && cells.stream().map(Columns::key).anyMatch(key -> key.equals(mapped) || key.equals(INSTANCE));
    }

    /** Whether one of the cells is a heading that a table would have, or a slip for that of the instances. */
    boolean hasKnownHeading(List<String> cells) {
        return cells.stream()
                .map(Columns::key)
                .anyMatch(key -> namesByKey.containsKey(key)
                        || mappedHeadings.values().stream().map(Columns::key).anyMatch(key::equals)
                        || (!RESULT_FIELDS.contains(key)
                                && Names.nearMiss(key, List.of(INSTANCE)).isPresent()));
    }

    /** The column of each name that the header gives; {@code place} is its file and line. */
    Map<String, Integer> bind(List<String> headings, String place) {
        Map<String, Integer> columns = mapped(headings, place);
        Set<String> settled = Set.copyOf(columns.keySet());
        boolean ours = isOurOutput(headings);
        List<String> unread = new ArrayList<>();
        for (int column = 0; column < headings.size(); column++) {
            String key = key(headings.get(column));
            boolean result = ours && isResult(key);
            String name = result ? null : namesByKey.get(key);
            if (columns.containsValue(column) || ignoredKeys.contains(key)) {
                continue;
            }
            if (name != null && !settled.contains(name)) {
                claim(columns, name, column, place);
            } else if (key.equals("puzzle") || (movesRequired && key.equals("status"))) {
                columns.put(key.equals("puzzle") ? PUZZLE : STATUS, column);
            } else if (!result) {
                unread.add(key.isEmpty() ? "number " + (column + 1) : headings.get(column));
            }
        }
        requireUsable(columns.keySet(), headings, unread, place);
        if (!unread.isEmpty()) {
            notes.accept(place + ": ignoring the " + (unread.size() == 1 ? "column " : "columns ") + listed(unread));
        }
        return columns;
    }

    private boolean isResult(String key) {
        return key.equals(MOVES) ? !movesRequired : (RESULT_FIELDS.contains(key) || key.contains("options."));
    }

    private void requireUsable(Set<String> bound, List<String> headings, List<String> unread, String place) {
        if (!bound.contains(INSTANCE)) {
            throw noInstanceColumn(headings, place);
        }
        unread.forEach(heading -> refuseNearMiss(heading, bound, place));
        if (movesRequired && !bound.contains(MOVES)) {
            throw new InputException(place + ": the table has no column 'moves': say which of " + listed(headings)
                    + " holds the solutions, with --column moves=HEADING, or give --moves");
        }
    }

    InputException noInstanceColumn(List<String> headings, String place) {
        List<String> unknown = headings.stream()
                .filter(heading -> !namesByKey.containsKey(key(heading)))
                .toList();
        String likely = unknown.size() == 1 ? unknown.get(0) : "HEADING";
        return new InputException(place + ": the table has no column 'instance': say which of " + listed(headings)
                + " holds the instances, with --column " + ShellWords.quote(INSTANCE + "=" + likely));
    }

    private Map<String, Integer> mapped(List<String> headings, String place) {
        Map<String, Integer> columns = new LinkedHashMap<>();
        mappedHeadings.forEach((name, heading) -> {
            for (int column = 0; column < headings.size(); column++) {
                if (key(headings.get(column)).equals(key(heading))) {
                    claim(columns, name, column, place);
                }
            }
            if (!columns.containsKey(name) && mappingsRequired) {
                throw new InputException(place + ": the table has no column '" + heading + "' for --column " + name
                        + ": use one of " + listed(headings));
            }
        });
        return columns;
    }

    private static void claim(Map<String, Integer> columns, String name, int column, String place) {
        Integer earlier = columns.put(name, column);
        if (earlier != null) {
            throw new InputException(place + ": '" + name + "' could be column " + (earlier + 1) + " or column "
                    + (column + 1) + ": rename one of them");
        }
    }

    private void refuseNearMiss(String heading, Set<String> present, String place) {
        List<String> absent = new ArrayList<>(namesByKey.values());
        absent.removeAll(present);
        absent.remove(OPTIONS);
        Optional<String> meant =
                RESULT_FIELDS.contains(key(heading)) ? Optional.empty() : Names.nearMiss(key(heading), absent);
        if (meant.isPresent()) {
            throw new InputException(place + ": the column '" + heading + "' could be '" + meant.get()
                    + "' or something else: add --column " + ShellWords.quote(meant.get() + "=" + heading)
                    + " to read it, or --ignore-column " + ShellWords.quote(heading));
        }
    }

    private static String listed(List<String> headings) {
        return Excerpt.of(String.join(", ", headings), 400);
    }

    /** A heading without what people vary: letter case, spaces for hyphens, and a flag's or a comment's prefix. */
    private static String key(String heading) {
        String key =
                Cell.clean(heading).toLowerCase(Locale.ROOT).replace('_', '-').replace(' ', '-');
        int start = 0;
        while (start < key.length() - 1 && "#-".indexOf(key.charAt(start)) >= 0) {
            start++;
        }
        return key.substring(start);
    }
}
