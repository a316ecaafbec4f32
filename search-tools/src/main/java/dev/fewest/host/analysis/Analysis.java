package dev.fewest.host.analysis;

import dev.fewest.api.Problem;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.kit.DistanceTable;
import dev.fewest.api.kit.Ledger;
import dev.fewest.host.Completion;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * One level's whole space, from a pass over all that its start reaches and a pass back. Immutable.
 *
 * <pre>{@code
 * Analysis analysis = Analysis.of(fewest, problem, Request.defaults());
 * long dead = analysis.figures().orElseThrow().dead();
 * int[] hints = analysis.table().orElseThrow().bestMoves(state);
 * }</pre>
 *
 * @param figures empty unless the whole space was listed; no figure is ever given for a part of it
 * @param table the distance and the best moves from each state, likewise; the start has index 0
 * @param completion what ended the work early, if anything did, and what it used
 */
public record Analysis(Optional<Figures> figures, Optional<DistanceTable> table, Completion<?> completion) {
    private record Findings(DistanceTable table, Figures figures) {}

    /** Analyses a problem on one core, under the request's limits and with its encoder. */
    public static Analysis of(Fewest fewest, Problem problem, Request request) {
        AtomicReference<@Nullable Findings> latest = new AtomicReference<>();
        Completion<?> completion = fewest.run("analyze", problem, request, (offered, context) -> {
            latest.set(null);
            analyze(offered, context, latest);
            return true;
        });
        Optional<Findings> findings = Optional.ofNullable(latest.get());
        return new Analysis(findings.map(Findings::figures), findings.map(Findings::table), completion);
    }

    /** The chance comes last, so that a limit which ends the work on it leaves the other figures. */
    private static void analyze(Problem problem, SearchContext context, AtomicReference<@Nullable Findings> latest) {
        DistanceTable table = DistanceTable.ofReachable(problem, context);
        PlayGraph graph = new PlayGraph(table, context);
        Figures figures = graph.figures();
        latest.set(new Findings(table, figures));
        if (figures.winChance().isEmpty()) {
            context.progress("working out a random player's chance", -1);
            Ledger ledger = new Ledger(context);
            RandomWalk walk = new RandomWalk(graph, ledger);
            latest.set(new Findings(table, figures.withWinChance(WinChance.of(walk, ledger, context))));
        }
    }
}
