package dev.fewest.app.compare;

import dev.fewest.api.Derivation;
import dev.fewest.api.InputException;
import dev.fewest.api.Problem;
import dev.fewest.api.Source;
import dev.fewest.app.cli.Flag;
import dev.fewest.app.cli.Flags;
import dev.fewest.app.cli.Input;
import dev.fewest.app.cli.Invocation;
import dev.fewest.app.cli.PuzzleCommand;
import dev.fewest.app.cli.Results;
import dev.fewest.app.cli.Usage;
import dev.fewest.app.output.Printer;
import dev.fewest.app.output.Spelling;
import dev.fewest.host.compare.Experiment;
import dev.fewest.host.compare.Summary;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** {@code fewest compare}. */
public final class CompareCommand implements PuzzleCommand {
    private static final int MOST_JOBS = 1024;
    private static final int MOST_PASSED_OVER = 200;

    private static final Flag RUN = Flag.value(
                    "run",
                    "RUN",
                    "An engine and its settings, such as \"wastar heuristic=manhattan weight=1.5,2\". Repeatable.")
            .repeatable();
    private static final Flag RANDOM =
            Flag.value("random", "N", "Use N distinct random instances; with an INSTANCE, random walks from it.");
    private static final Flag JOBS =
            Flag.value("jobs", "N", "Work on N instances at once. Default: 1, so that no search disturbs another.");
    private static final Flag SUMMARY = Flag.toggle("summary", "Print only the summary, in any format.");

    @Override
    public Usage usage() {
        return new Usage(
                        "PUZZLE (INSTANCE | --file FILE | --random N) --run RUN...",
                        "Run engines, heuristics and options on the same instances, and compare their work.")
                .detail("A RUN is \"ENGINE NAME=VALUE,VALUE ...\", where NAME is heuristic, encoder or an option. Lists"
                        + " multiply. Flags hold for each run that does not set their name.")
                .flags(RUN, RANDOM, Flags.SEED, JOBS)
                .flags(Flags.INPUT)
                .flags(Flags.HEURISTIC, Flags.ENCODER, SUMMARY, Flags.FORMAT, Flags.REPORT)
                .flags(Flags.LIMITS)
                .example(
                        "compare sliding --size 3x3 --random 10 --run \"astar heuristic=none,manhattan\" --run idastar")
                .example("compare sliding --file levels.csv --run astar,bibfs --timeout 30s --format csv")
                .puzzleExamples("--run bfs,astar");
    }

    @Override
    public void run(Invocation call) {
        Input input = new Input(call);
        Experiment experiment = experiment(call);
        OptionalLong random = call.settings().number(RANDOM, 1, Long.MAX_VALUE);
        if (random.isEmpty() && !input.isGiven()) {
            throw new InputException("compare needs an instance, --file FILE or --random N; see fewest compare --help");
        }
        int jobs = (int) call.settings().number(JOBS, 1, MOST_JOBS).orElse(1);
        boolean onlySummary = call.settings().isOn(SUMMARY);
        Summary summary = new Summary(experiment);
        Printer<Compared> printer = call.printsText()
                ? new CompareText(call.job(), summary, onlySummary)
                : new CompareRows(call.job(), call.rows(), experiment, summary, onlySummary);
        if (random.isPresent()) {
            call.progress().expect(random.getAsLong());
            input.replaceWith(distinct(call, input.random().iterator()).limit(random.getAsLong()));
        }
        new Results<>(call, printer)
                .and(compared -> compared.results().ifPresent(summary::add))
                .reportedBy(report -> new CompareReport(report, summary))
                .run(input, jobs, reading -> {
                    if (!input.isBatch()) {
                        reading.orThrow();
                    }
                    return Compared.of(call.fewest(), experiment, reading);
                });
    }

    private static Experiment experiment(Invocation call) {
        List<String> runs = call.settings().texts(RUN);
        if (runs.isEmpty()) {
            throw new InputException("compare needs runs: add some such as --run astar --run \"wastar weight=1.5,2\"");
        }
        Experiment experiment = Experiment.of(call.fewest(), call.request());
        for (String run : runs) {
            experiment = experiment.withRuns(run);
        }
        return experiment;
    }

    /** Repeats would weight the means, and instances that need no search would dilute them. It ends if they are all it finds. */
    private static Stream<Problem> distinct(Invocation call, Iterator<Problem> drawn) {
        Set<Source> seen = new HashSet<>();
        Supplier<Optional<Problem>> next = () -> {
            for (int draws = 0; draws < MOST_PASSED_OVER; draws++) {
                Problem problem = drawn.next();
                boolean lastChance = seen.isEmpty() && draws == MOST_PASSED_OVER - 1;
                if ((lastChance || call.job().call(() -> needsSearch(problem))) && seen.add(problem.source())) {
                    return Optional.of(problem);
                }
            }
            call.output().warn("--random found only " + Spelling.count(seen.size(), "distinct instance"));
            return Optional.empty();
        };
        return Stream.generate(next).takeWhile(Optional::isPresent).map(Optional::orElseThrow);
    }

    private static boolean needsSearch(Problem problem) {
        return !problem.isGoal(problem.start())
                && Derivation.of(problem)
                        .solvability(problem.start())
                        .whyUnsolvable()
                        .isEmpty();
    }
}
