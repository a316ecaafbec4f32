package dev.fewest.app.analyze;

import dev.fewest.api.CostScale;
import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.kit.DistanceTable;
import dev.fewest.app.output.Job;
import dev.fewest.app.output.Printer;
import dev.fewest.app.output.Row;
import dev.fewest.app.output.Spelling;
import dev.fewest.app.report.Page;
import dev.fewest.app.report.Report;
import dev.fewest.host.Status;
import dev.fewest.host.analysis.Figures;
import java.math.BigInteger;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Fills the page of {@code analyze}: a level's figures, and all its states and moves, so that it can be played. */
record LevelReport(Job job, Report report) implements Printer<AnalyzedLevel> {
    private static final int MOST_STATES = 60_000;
    private static final int MOST_MOVES = 2_000_000;

    /** Whether the page has a use for this table. */
    static boolean canPlay(DistanceTable table) {
        return table.size() <= MOST_STATES;
    }

    @Override
    public void print(AnalyzedLevel level) {
        report.add(
                level,
                level.status() == Status.SOLVED ? "solvable" : level.status().label(),
                (item, hasRoom) -> {
                    level.reading()
                            .problem()
                            .ifPresent(
                                    problem -> report.frames().addSolution(item, problem, Optional.empty(), hasRoom));
                    if (level.figures().isPresent()) {
                        addFigures(
                                item,
                                level.reading().costScale(),
                                level.figures().get());
                        addGame(item, level.table().filter(LevelReport::canPlay), hasRoom);
                    }
                });
    }

    private static void addFigures(Row item, CostScale scale, Figures figures) {
        item.put("states", figures.states())
                .put("dead", figures.dead())
                .put("distance", scale.print(figures.distance()))
                .put("farthest", scale.print(figures.farthest()))
                .put("solutions", figures.solutions().map(BigInteger::toString))
                .put("winChance", figures.winChance())
                .put("moves", figures.distance() < 0 ? null : figures.moves())
                .put("forcedSteps", figures.forcedSteps())
                .put("losingMoves", figures.losingMoves());
    }

    private void addGame(Row item, Optional<DistanceTable> table, boolean hasRoom) {
        if (!hasRoom) {
            item.put("unplayable", "To keep this report small, this level cannot be played. Analyze it alone.");
            return;
        }
        Optional<Row> game =
                table.flatMap(small -> job.attempt(() -> game(item, small))).flatMap(made -> made);
        item.put("game", game.map(Page::packed));
        if (game.isEmpty()) {
            String most = Spelling.grouped(MOST_STATES) + " states and " + Spelling.grouped(MOST_MOVES) + " moves";
            item.put("unplayable", "A level can be played here if it has at most " + most + " between them.");
        }
    }

    /** The table merges twins, between which a player's board must not jump, so the states are numbered afresh. */
    private Optional<Row> game(Row item, DistanceTable table) {
        Problem problem = table.problem();
        List<int[]> states = new ArrayList<>(List.of(problem.start()));
        Map<IntBuffer, Integer> numbers = new HashMap<>(Map.of(IntBuffer.wrap(states.get(0)), 0));
        List<List<Object>> rows = new ArrayList<>();
        Moves moves = new Moves(problem.rules());
        long allMoves = 0;
        for (int number = 0; number < states.size(); number++) {
            int[] state = states.get(number);
            moves.from(state);
            List<Object> row = new ArrayList<>(List.of(
                    problem.costScale().print(table.distance(state)),
                    Arrays.stream(table.bestMoves(state))
                            .mapToObj(moves::indexOf)
                            .toList()));
            int offered = problem.isGoal(state) ? 0 : moves.size();
            for (int index = 0; index < offered; index++) {
                String name = Page.brief(problem.rules().moveName(state, moves.move(index)));
                row.add(report.page().share(List.of(name, problem.costScale().print(moves.cost(index)))));
                int[] next = moves.state(index).clone();
                row.add(numbers.computeIfAbsent(IntBuffer.wrap(next), unseen -> {
                    states.add(next);
                    return states.size() - 1;
                }));
            }
            rows.add(row);
            allMoves += offered;
            if (states.size() > MOST_STATES || allMoves > MOST_MOVES) {
                return Optional.empty();
            }
        }
        report.frames()
                .addGoal(item, problem, states.stream().filter(problem::isGoal).findFirst());
        return report.frames().of(problem, states).map(frames -> frames.put("states", rows));
    }
}
