package dev.fewest.check.internal.engine;

import dev.fewest.check.internal.Law;
import dev.fewest.check.internal.graph.Lanes;
import dev.fewest.check.internal.graph.Lanes.Trait;
import dev.fewest.host.Batch;
import dev.fewest.host.internal.run.Threads;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs searches of one engine at the same time, to find what they wrongly share. */
final class OverlapCheck {
    private static final int THREADS = 4;
    private static final int STATES_PER_CASE = 750;
    private static final int INTERRUPTIONS = 40;

    private final Examination exam;

    OverlapCheck(Examination exam) {
        this.exam = exam;
    }

    void run() {
        List<KnownProblem> problems = exam.someAnswered(200);
        if (exam.setup.instances().isEmpty()) {
            interruptions();
            problems.addAll(longRuns());
        }
        try (Batch<Runnable> batch = new Batch<>(THREADS, Runnable::run)) {
            problems.stream()
                    .takeWhile(known -> !exam.isOver())
                    .forEach(known -> batch.submit(() -> {
                        Oracle.Ruling ruling = exam.solve.run(known);
                        return () -> judge(ruling, known, "beside other runs");
                    }));
        }
    }

    void interruptions() {
        interrupt(new Lanes(3, 2, 3, 1, Trait.MISLED), new Lanes(3, 9, 3, 1, Trait.MISLED));
        interrupt(
                new Lanes(4, 3, 2, 2, Trait.TWO_WAY, Trait.INFORMED),
                new Lanes(2, 7, 2, 0, Trait.TWO_WAY, Trait.INFORMED));
    }

    /** Each has one way to its goal, so that a single state that is lost or changed shows. */
    private List<KnownProblem> longRuns() {
        List<KnownProblem> kinds = IntStream.rangeClosed(0, THREADS)
                .mapToObj(kind -> kind == THREADS
                        ? new Lanes(500, 4, 8, 499, Trait.CUT, Trait.INFORMED, Trait.TWO_WAY)
                        : new Lanes(1 + kind / 2, 700 + 50 * kind, 2, 0, Trait.CUT, Trait.INFORMED))
                .map(lanes -> KnownProblem.of(lanes.problem()))
                .filter(known -> exam.solves(known))
                .toList();
        long rounds = (long) STATES_PER_CASE
                * exam.cases()
                / (1 + kinds.stream().mapToLong(KnownProblem::states).sum());
        return Stream.generate(() -> kinds)
                .limit(kinds.isEmpty() ? 0 : rounds + 1)
                .flatMap(List::stream)
                .toList();
    }

    /** Whenever one search uses its problem, it waits while a whole other search runs: the same on any machine. */
    private void interrupt(Lanes first, Lanes second) {
        KnownProblem inner = KnownProblem.of(second.problem());
        if (!exam.solves(KnownProblem.of(first.problem())) || !exam.solves(inner)) {
            return;
        }
        List<CompletableFuture<Oracle.Ruling>> runs = Collections.synchronizedList(new ArrayList<>());
        KnownProblem outer = KnownProblem.of(first.problem(() -> {
            // An engine may run one search at a time; then the first interruption is the last.
            if (runs.size() < INTERRUPTIONS && List.copyOf(runs).stream().allMatch(CompletableFuture::isDone)) {
                CompletableFuture<Oracle.Ruling> run =
                        CompletableFuture.supplyAsync(() -> exam.solve.run(inner), Threads.POOL);
                runs.add(run);
                run.handle((ruling, thrown) -> true)
                        .completeOnTimeout(false, 1, TimeUnit.SECONDS)
                        .join();
            }
        }));
        judge(exam.solve.run(outer), outer, "while another thread solved " + second);
        List.copyOf(runs).forEach(run -> judge(run.join(), inner, "while another thread was solving " + first));
    }

    private void judge(Oracle.Ruling ruling, KnownProblem known, String when) {
        exam.findings.tried(Law.THREADS, 1);
        if (ruling.flaw().isPresent() && !exam.isOver()) {
            String detail = "it answered well alone, but " + when + ", "
                    + ruling.flaw().get().detail();
            exam.findings.fail(Law.THREADS, detail, known.problem().source());
        }
    }
}
