package dev.fewest.app.output;

import dev.fewest.api.Picture;
import dev.fewest.api.Problem;
import dev.fewest.host.Solution;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Draws a problem's states: as the puzzle's pictures where it has them, and otherwise in its spelling. */
public record Boards(Job job, Problem problem) {
    private static final int PAGE_WIDTH = 80;
    private static final int GAP = 3;

    /** Draws the start, and the state after each move. */
    public void steps(Solution solution) {
        job.attempt(() -> captions(solution.moves()))
                .ifPresent(captions -> draw(captions, solution.states(), Changes.areMarked(problem)));
    }

    /** Draws states that have no order. */
    public void states(List<int[]> states) {
        draw(Collections.nCopies(states.size(), ""), states, false);
    }

    private static List<String> captions(List<String> moves) {
        List<String> captions = new ArrayList<>(List.of("start"));
        moves.forEach(move -> captions.add(captions.size() + ". " + move));
        return captions;
    }

    /** The lines of each state. */
    private List<List<Text>> drawings(List<int[]> states, boolean markChanges) {
        List<List<Text>> drawings = new ArrayList<>();
        List<String> before = List.of();
        for (int[] state : states) {
            List<String> lines = problem.picture(state).map(Picture::lines).orElse(List.of());
            lines = lines.isEmpty() ? problem.rules().print(state).lines().toList() : lines;
            boolean marked = markChanges && before.size() == lines.size();
            List<Text> drawing = new ArrayList<>();
            for (int row = 0; row < lines.size(); row++) {
                drawing.add(marked ? Changes.marked(before.get(row), lines.get(row)) : Text.of(lines.get(row)));
            }
            drawings.add(drawing);
            before = lines;
        }
        return drawings;
    }

    private void draw(List<String> captions, List<int[]> states, boolean markChanges) {
        List<List<Text>> drawings =
                job.attempt(() -> drawings(states, markChanges)).orElse(List.of());
        int captionWidth = widest(captions.stream().map(Text::of));
        int height = drawings.stream().mapToInt(List::size).max().orElse(0);
        if (height <= 1) {
            list(captions, drawings, captionWidth);
            return;
        }
        int column = Math.max(widest(drawings.stream().flatMap(List::stream)), captionWidth) + GAP;
        int across = Math.max(1, PAGE_WIDTH / column);
        for (int first = 0; first < drawings.size(); first += across) {
            int end = Math.min(drawings.size(), first + across);
            sideBySide(captions.subList(first, end), drawings.subList(first, end), column, height);
        }
    }

    private static int widest(Stream<Text> lines) {
        return lines.mapToInt(Text::width).max().orElse(0);
    }

    private void list(List<String> captions, List<List<Text>> drawings, int captionWidth) {
        job.output().line("");
        for (int step = 0; step < drawings.size(); step++) {
            Text line =
                    Text.of("  ").add(Tone.ACCENT, captions.get(step)).padTo(captionWidth == 0 ? 0 : captionWidth + 4);
            drawings.get(step).forEach(line::add);
            job.output().line(line);
        }
    }

    private void sideBySide(List<String> captions, List<List<Text>> drawings, int column, int height) {
        job.output().line("");
        for (int row = captions.get(0).isEmpty() ? 0 : -1; row < height; row++) {
            Text line = Text.of("");
            for (int place = 0; place < drawings.size(); place++) {
                line.padTo(2 + place * column);
                if (row < 0) {
                    line.add(Tone.ACCENT, captions.get(place));
                } else if (row < drawings.get(place).size()) {
                    line.add(drawings.get(place).get(row));
                }
            }
            job.output().line(line);
        }
    }
}
