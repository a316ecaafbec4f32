package dev.fewest.app.view;

import dev.fewest.api.InputException;
import dev.fewest.api.Picture;
import dev.fewest.api.Problem;
import dev.fewest.app.output.Changes;
import dev.fewest.app.output.Job;
import dev.fewest.app.output.Text;
import dev.fewest.app.output.Tone;
import dev.fewest.host.PluginException;
import dev.fewest.host.Solution;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Draws a problem's states: as the puzzle's pictures where it has them, and otherwise in its spelling. */
public final class Boards {
    private static final int PAGE_WIDTH = 80;
    private static final int GAP = 3;

    private final Job job;
    private final Problem problem;

    public Boards(Job job, Problem problem) {
        this.job = job;
        this.problem = problem;
    }

    /** Draws the start, and the state after each move. */
    public void steps(Solution solution) {
        guarded(() -> {
            List<String> captions = new ArrayList<>(List.of("start"));
            for (String move : solution.moves()) {
                captions.add(captions.size() + ". " + move);
            }
            draw(captions, solution.states(), Changes.areMarked(problem));
        });
    }

    /** Draws states that have no order. */
    public void states(List<int[]> states) {
        guarded(() -> draw(Collections.nCopies(states.size(), ""), states, false));
    }

    /** A puzzle that cannot draw fails the run, but costs it no answer. */
    private void guarded(Runnable drawing) {
        try {
            job.fewest().call(problem.puzzle(), () -> {
                drawing.run();
                return true;
            });
        } catch (PluginException | InputException e) {
            job.output().fail(String.valueOf(e.getMessage()));
        }
    }

    private void draw(List<String> captions, List<int[]> states, boolean markChanges) {
        List<List<Text>> drawings = new ArrayList<>();
        List<String> before = List.of();
        int width = 0;
        int captionWidth = 0;
        int height = 0;
        for (int step = 0; step < states.size(); step++) {
            int[] state = states.get(step);
            List<String> lines = problem.picture(state).map(Picture::lines).orElse(List.of());
            lines = lines.isEmpty() ? problem.rules().print(state).lines().toList() : lines;
            List<Text> drawing = new ArrayList<>();
            for (int row = 0; row < lines.size(); row++) {
                drawing.add(
                        markChanges && before.size() == lines.size()
                                ? Changes.marked(before.get(row), lines.get(row))
                                : Text.of(lines.get(row)));
                width = Math.max(width, drawing.get(row).width());
            }
            drawings.add(drawing);
            before = lines;
            height = Math.max(height, lines.size());
            captionWidth = Math.max(captionWidth, Text.of(captions.get(step)).width());
        }
        if (height <= 1) {
            list(captions, drawings, captionWidth);
            return;
        }
        int column = Math.max(width, captionWidth) + GAP;
        int across = Math.max(1, PAGE_WIDTH / column);
        for (int first = 0; first < states.size(); first += across) {
            int end = Math.min(states.size(), first + across);
            sideBySide(captions.subList(first, end), drawings.subList(first, end), column, height);
        }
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
