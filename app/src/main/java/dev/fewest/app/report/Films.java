package dev.fewest.app.report;

import dev.fewest.api.InputException;
import dev.fewest.api.Picture;
import dev.fewest.api.Problem;
import dev.fewest.api.Rules;
import dev.fewest.app.output.Changes;
import dev.fewest.app.output.Job;
import dev.fewest.app.output.Row;
import dev.fewest.host.PluginException;
import dev.fewest.host.Solution;
import dev.fewest.host.input.Reading;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Turns series of states into the data that the player shows. Each state is stored as an edit of the one before, and
 * each figure once for the whole page, so a move takes a few dozen bytes.
 */
final class Films {
    private static final int MOST_FRAMES = 5000;

    /** Past this much data, only instances with problems are animated; past twice as much, none. */
    private static final long ROOM = 24_000_000;

    private final Job job;
    private final Page page;
    private boolean complained;

    Films(Job job, Page page) {
        this.job = job;
        this.page = page;
    }

    /** Gives an item its moves, and a film of its solution or, failing one, of its start. */
    void addSolution(Row item, Reading reading, Optional<Solution> solution, boolean urgent) {
        if (reading.problem().isEmpty()) {
            return;
        }
        Problem problem = reading.problem().get();
        Optional<List<String>> moves = solution.flatMap(this::movesOf);
        boolean animated = moves.isPresent() && moves.get().size() < MOST_FRAMES;
        List<int[]> states = animated ? solution.orElseThrow().states() : List.of(problem.start());
        item.put("moves", moves).put("film", hasRoom(urgent) ? of(problem, states, Changes.areMarked(problem)) : null);
    }

    boolean hasRoom(boolean urgent) {
        return page.length() < (urgent ? 2 * ROOM : ROOM);
    }

    Optional<String> moveNotation() {
        return guarded(() -> Page.brief(job.puzzle().moveNotation()));
    }

    Optional<List<String>> movesOf(Solution solution) {
        return guarded(() -> List.copyOf(solution.moves()));
    }

    /** The states' spellings and pictures; empty if there are no states, or the puzzle cannot spell them. */
    Optional<Row> of(Problem problem, List<int[]> states) {
        return of(problem, states, false);
    }

    private Optional<Row> of(Problem problem, List<int[]> states, boolean markChanges) {
        return guarded(() -> textEdits(problem.rules(), states))
                .filter(texts -> !texts.isEmpty())
                .map(texts -> new Row()
                        .put("texts", texts)
                        .put("pictures", guarded(() -> pictureEdits(problem, states, markChanges))));
    }

    private static List<List<?>> textEdits(Rules rules, List<int[]> states) {
        List<List<?>> edits = new ArrayList<>();
        int[] before = {};
        for (int[] state : states) {
            String text = Page.brief(rules.print(state));
            // The script counts UTF-16 units, and no edit may split a pair of them.
            int[] after = text.codePoints().toArray();
            Edit edit = Edit.between(before, after);
            int head = text.offsetByCodePoints(0, edit.head());
            int end = text.offsetByCodePoints(text.length(), -edit.tail());
            edits.add(List.of(head, text.length() - end, text.substring(head, end)));
            before = after;
        }
        return edits;
    }

    /** Empty unless the puzzle draws figures. */
    private List<List<?>> pictureEdits(Problem problem, List<int[]> states, boolean markChanges) {
        Optional<Picture> earlier = Optional.empty();
        List<List<?>> edits = new ArrayList<>();
        int[] before = {};
        for (int[] state : states) {
            Optional<Picture> picture = problem.picture(state);
            if (picture.isEmpty() || picture.get().figures().isEmpty()) {
                return List.of();
            }
            int[] after = parts(
                    markChanges && earlier.isPresent() ? Changes.marked(earlier.get(), picture.get()) : picture.get());
            earlier = picture;
            Edit edit = Edit.between(before, after);
            List<Integer> middle = Arrays.stream(after, edit.head(), after.length - edit.tail())
                    .boxed()
                    .toList();
            edits.add(List.of(edit.head(), edit.tail(), middle));
            before = after;
        }
        return edits;
    }

    /** The numbers of the canvas, with its links, and of each figure. */
    private int[] parts(Picture picture) {
        int[] parts = new int[1 + picture.figures().size()];
        int next = 0;
        List<Object> canvas = new ArrayList<>(List.of(coordinate(picture.width()), coordinate(picture.height())));
        for (Picture.Link link : picture.links()) {
            canvas.add(List.of(link.from(), link.to(), link.label(), link.isOneWay()));
        }
        parts[next++] = page.share(canvas);
        for (Picture.Figure figure : picture.figures()) {
            parts[next++] = page.share(List.of(
                    figure.id(),
                    figure.form().name(),
                    coordinate(figure.x()),
                    coordinate(figure.y()),
                    coordinate(figure.width()),
                    coordinate(figure.height()),
                    figure.colour(),
                    figure.label()));
        }
        return parts;
    }

    private static float coordinate(double value) {
        return Float.isFinite((float) value) ? (float) value : 0;
    }

    /** A puzzle that cannot draw fails the run, but costs it no answer and no report. */
    <T> Optional<T> guarded(Supplier<T> code) {
        try {
            return Optional.of(job.fewest().call(job.puzzle(), code));
        } catch (PluginException | InputException failure) {
            if (!complained) {
                job.output().fail(String.valueOf(failure.getMessage()));
                complained = true;
            }
            return Optional.empty();
        }
    }

    /** How much of the head and of the tail two sequences have in common. */
    private record Edit(int head, int tail) {
        static Edit between(int[] before, int[] after) {
            int shortest = Math.min(before.length, after.length);
            int mismatch = Arrays.mismatch(before, after);
            int head = mismatch < 0 ? shortest : mismatch;
            int tail = 0;
            while (head + tail < shortest && before[before.length - 1 - tail] == after[after.length - 1 - tail]) {
                tail++;
            }
            return new Edit(head, tail);
        }
    }
}
