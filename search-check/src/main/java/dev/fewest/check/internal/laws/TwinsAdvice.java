package dev.fewest.check.internal.laws;

import dev.fewest.api.Excerpt;
import dev.fewest.api.Twins;
import dev.fewest.check.internal.StateKey;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Looks for a line of {@link Twins} that keeps the law of symmetry on a sample, and merges some of the states. */
final class TwinsAdvice {
    private static final int SAMPLE = 200;
    private static final int MOST_SLOTS = 256;

    private record Line(String text, Twins twins) {}

    private final Trial trial;
    private final List<int[]> sample;
    private final int slots;

    private TwinsAdvice(Trial trial) {
        this.trial = trial;
        sample = trial.sampleStates(SAMPLE);
        slots = trial.problem.start().length;
    }

    static void give(Trial trial) {
        if (trial.isBrief() || trial.problem.canonical().isPresent() || trial.problem.start().length > MOST_SLOTS) {
            return;
        }
        TwinsAdvice advice = new TwinsAdvice(trial);
        long states = advice.count(UnaryOperator.identity());
        String caveat = trial.space.isGoal(trial.known.get(0)) ? "" : ", if it keeps the goal, which no sample was";
        Stream.concat(advice.blocks().stream(), advice.grids())
                .map(line -> Map.entry(line.text(), advice.count(line.twins())))
                .min(Map.Entry.comparingByValue())
                .filter(best -> best.getValue() < states)
                .ifPresent(best -> trial.findings.note(String.format(
                        Locale.ROOT,
                        "to search fewer states, add .canonical(%s)%s: it holds on samples of %s, and merges %,d states into %,d",
                        best.getKey(),
                        caveat,
                        Excerpt.quoted(trial.problem.source().text()),
                        states,
                        best.getValue())));
    }

    /** Every run of interchangeable blocks, the shortest blocks first. */
    private Optional<Line> blocks() {
        List<Line> runs = new ArrayList<>();
        BitSet taken = new BitSet();
        for (int length = 1; length <= slots / 2; length++) {
            for (int from = 0; from < slots; from++) {
                int to = from + length;
                while (to + length <= slots
                        && taken.get(from, to + length).isEmpty()
                        && swaps(to - length, to, length)) {
                    to += length;
                }
                if (to > from + length) {
                    taken.set(from, to);
                    String text =
                            length == 1 ? "slots(" + from + ", " + to : "blocks(" + from + ", " + to + ", " + length;
                    runs.add(new Line("Twins." + text + ")", Twins.blocks(from, to, length)));
                }
            }
        }
        return runs.stream()
                .reduce((one, other) -> new Line(one.text + ".and(" + other.text + ")", one.twins.and(other.twins)));
    }

    private boolean swaps(int first, int second, int length) {
        return sample.stream().anyMatch(state -> !Arrays.equals(state, first, second, state, second, second + length))
                && holds(Twins.blocks(first, second + length, length));
    }

    /** The board as the puzzle prints it, and each rectangle: plain, with a goal drawn in, and with its top marked. */
    private Stream<Line> grids() {
        List<Integer> printed = Stream.of(trial.print(trial.problem.start()).split("[/|]"))
                .map(row -> row.contains(" ") ? row.strip().split(" +", -1).length : row.length())
                .toList();
        Stream<List<Integer>> rectangles = IntStream.rangeClosed(2, slots)
                .filter(width -> slots % width == 0)
                .mapToObj(width -> Collections.nCopies(slots / width, width));
        int[] goal = sample.get(0);
        return Stream.concat(Stream.of(printed), rectangles)
                .filter(rows -> rows.stream().mapToInt(row -> row).sum() == slots)
                .flatMap(rows -> Stream.<IntPredicate>of(
                                slot -> false, slot -> goal[slot] > 0, slot -> slot < rows.get(0))
                        .map(marked -> draw(rows, marked)))
                .distinct()
                .map(drawing -> new Line("Twins.grid(\"" + drawing + "\")", Twins.grid(drawing)))
                .filter(line -> holds(line.twins()));
    }

    /** Rows of these lengths, centred. */
    private static String draw(List<Integer> rows, IntPredicate marked) {
        StringBuilder drawing = new StringBuilder();
        int slot = 0;
        for (int cells : rows) {
            int margin = Collections.max(rows) - cells;
            drawing.append('/').append("-".repeat(margin / 2));
            for (int end = slot + cells; slot < end; slot++) {
                drawing.append(marked.test(slot) ? 'x' : 'o');
            }
            drawing.append("-".repeat(margin - margin / 2));
        }
        return drawing.substring(1);
    }

    private boolean holds(Twins twins) {
        trial.context.checkpoint();
        try {
            sample.forEach(new SymmetryLaw(trial, twins)::at);
            return true;
        } catch (RuntimeException brokenOrNoState) {
            return false;
        }
    }

    /** How many of the first states stay apart. */
    private long count(UnaryOperator<int[]> canonical) {
        return IntStream.range(0, Math.min(trial.space.size(), SAMPLE * SAMPLE))
                .mapToObj(number -> new StateKey(canonical.apply(trial.space.state(number))))
                .distinct()
                .count();
    }
}
