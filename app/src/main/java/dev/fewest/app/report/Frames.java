package dev.fewest.app.report;

import dev.fewest.api.InputException;
import dev.fewest.api.Picture;
import dev.fewest.api.Problem;
import dev.fewest.app.output.Changes;
import dev.fewest.app.output.Job;
import dev.fewest.app.output.Row;
import dev.fewest.host.PluginException;
import dev.fewest.host.Solution;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns series of states into the data that the player shows. Each state is stored as an edit of the one before, and
 * each figure once for the whole page, so a move takes a few dozen bytes.
 */
public final class Frames {
    private static final int MOST_FRAMES = 5000;

    private final Job job;
    private final Page page;

    private boolean network;

    Frames(Job job, Page page) {
        this.job = job;
        this.page = page;
    }

    /** Gives an item its moves and, if there is room, the frames of its solution or else of its start, and its goal. */
    public void addSolution(Row item, Problem problem, Optional<Solution> solution, boolean hasRoom) {
        Optional<List<String>> moves = solution.flatMap(this::movesOf);
        boolean animated = moves.isPresent() && moves.get().size() < MOST_FRAMES;
        List<int[]> states = animated ? solution.orElseThrow().states() : List.of(problem.start());
        item.put("moves", moves);
        if (hasRoom) {
            item.put("frames", of(problem, states));
            addGoal(item, problem, animated ? Optional.of(states.get(states.size() - 1)) : Optional.empty());
        }
    }

    /** The puzzle's own drawing of the goal, or else the goal that a solution reached, or else one that is listed. */
    public void addGoal(Row item, Problem problem, Optional<int[]> reached) {
        try {
            item.put("goal", job.call(() -> goal(problem, reached)));
        } catch (PluginException | InputException undrawable) {
            // A list of goals may hold vectors that no game reaches, which the puzzle need not be able to draw.
            item.put("goal", null);
        }
    }

    private @Nullable Integer goal(Problem problem, Optional<int[]> reached) {
        Optional<Picture> drawn = problem.picture(problem.start()).flatMap(Picture::goal);
        if (drawn.isPresent()) {
            return page.share(List.of("", parts(drawn), true));
        }
        List<int[]> goals = problem.goals().orElse(List.of());
        return reached.or(() -> goals.stream()
                        .filter(problem.validStates().orElse(any -> true))
                        .findFirst())
                .map(state -> page.share(List.of(
                        Page.brief(problem.rules().print(state)), parts(problem.picture(state)), goals.size() == 1)))
                .orElse(null);
    }

    /** Whether some picture has left its layout to the page. */
    boolean hasNetwork() {
        return network;
    }

    public Optional<List<String>> movesOf(Solution solution) {
        return job.attempt(() -> List.copyOf(solution.moves()));
    }

    /** The states' spellings and pictures; empty if there are no states, or the puzzle cannot spell them. */
    public Optional<Row> of(Problem problem, List<int[]> states) {
        Function<int[], List<Integer>> letters = state ->
                Page.brief(problem.rules().print(state)).codePoints().boxed().toList();
        return job.attempt(() -> edits(states, letters))
                .filter(texts -> !texts.isEmpty())
                .map(texts -> new Row()
                        .put("texts", texts)
                        .put("marksChanges", Changes.areMarked(problem))
                        .put("pictures", job.attempt(() -> edits(states, state -> parts(problem.picture(state))))));
    }

    /** For each state, how much of the last one's head and tail its numbers keep, and what comes between. */
    private static List<List<?>> edits(List<int[]> states, Function<int[], List<Integer>> numbersOf) {
        List<List<?>> edits = new ArrayList<>();
        List<Integer> before = List.of();
        for (int[] state : states) {
            List<Integer> after = numbersOf.apply(state);
            int shortest = Math.min(before.size(), after.size());
            int head = 0;
            while (head < shortest && before.get(head).equals(after.get(head))) {
                head++;
            }
            int tail = 0;
            while (head + tail < shortest
                    && before.get(before.size() - 1 - tail).equals(after.get(after.size() - 1 - tail))) {
                tail++;
            }
            edits.add(List.of(head, tail, List.copyOf(after.subList(head, after.size() - tail))));
            before = after;
        }
        return edits;
    }

    /** The numbers of the canvas, with its key and links, and of each figure; none unless there are figures. */
    private List<Integer> parts(Optional<Picture> drawn) {
        if (drawn.isEmpty() || drawn.get().figures().isEmpty()) {
            return List.of();
        }
        Picture picture = drawn.get();
        network |= picture.isNetwork();
        int canvas = page.share(List.of(
                picture.isNetwork(),
                coordinate(picture.width()),
                coordinate(picture.height()),
                picture.key().stream().map(this::share).toList(),
                picture.links().stream()
                        .map(link -> List.of(link.from(), link.to(), link.label(), link.isOneWay(), link.moves()))
                        .toList()));
        return Stream.concat(Stream.of(canvas), picture.figures().stream().map(this::share))
                .toList();
    }

    private int share(Picture.Figure figure) {
        return page.share(List.of(
                figure.id(),
                figure.form().name(),
                coordinate(figure.x()),
                coordinate(figure.y()),
                coordinate(figure.width()),
                coordinate(figure.height()),
                figure.colour(),
                figure.label()));
    }

    private static float coordinate(double value) {
        return Float.isFinite((float) value) ? (float) value : 0;
    }
}
