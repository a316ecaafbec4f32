package dev.fewest.check.internal.engine;

import dev.fewest.check.internal.Law;
import dev.fewest.check.internal.graph.Lanes;
import dev.fewest.check.internal.graph.Lanes.Trait;
import dev.fewest.host.Batch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;

/** Runs searches of one engine at the same time, to find what they wrongly share. */
final class OverlapCheck {
    private static final int THREADS = 4;
    private static final int SMALL_CASES = 200;
    private static final int STATES_PER_CASE = 750;
    private static final int INTERRUPTIONS = 40;
    private static final long PATIENCE_MILLIS = 1_000;

    private static final Executor NEW_THREAD = task -> {
        Thread thread = new Thread(task, "fewest-check");
        thread.setDaemon(true);
        thread.start();
    };

    private final Examination exam;

    OverlapCheck(Examination exam) {
        this.exam = exam;
    }

    void run() {
        List<Case> cases = new ArrayList<>(exam.answered.subList(0, Math.min(SMALL_CASES, exam.answered.size())));
        if (exam.setup.instances().isEmpty()) {
            interruptions();
            cases.addAll(longRuns());
        }
        try (Batch<Runnable> batch = new Batch<>(THREADS, Runnable::run)) {
            for (int at = 0; at < cases.size() && !exam.isOver(); at++) {
                Case known = cases.get(at);
                batch.submit(() -> {
                    Oracle.Finding finding = exam.solve.run(known);
                    return () -> judge(finding, known, "beside other runs");
                });
            }
        }
    }

    void interruptions() {
        interrupt(new Lanes(3, 2, 3, 1, Trait.MISLED), new Lanes(3, 9, 3, 1, Trait.MISLED));
        interrupt(
                new Lanes(4, 3, 2, 2, Trait.TWO_WAY, Trait.INFORMED),
                new Lanes(2, 7, 2, 0, Trait.TWO_WAY, Trait.INFORMED));
    }

    /** Each has one way to its goal, so that a single state that is lost or changed shows. */
    private List<Case> longRuns() {
        List<Case> kinds = new ArrayList<>();
        for (int kind = 0; kind < THREADS + 1; kind++) {
            Lanes lanes = kind == THREADS
                    ? new Lanes(500, 4, 8, 499, Trait.CUT, Trait.INFORMED, Trait.TWO_WAY)
                    : new Lanes(1 + kind / 2, 700 + 50 * kind, 2, 0, Trait.CUT, Trait.INFORMED);
            Case known = Case.of(lanes.problem());
            if (exam.passes(exam.solve, known)) {
                kinds.add(known);
            }
        }
        List<Case> runs = new ArrayList<>();
        for (long left = (long) STATES_PER_CASE * exam.cases(); left > 0 && !kinds.isEmpty(); ) {
            Case known = kinds.get(runs.size() % kinds.size());
            runs.add(known);
            left -= known.states();
        }
        return runs;
    }

    /** Whenever one search uses its problem, it waits while a whole other search runs: the same on any machine. */
    private void interrupt(Lanes first, Lanes second) {
        Case inner = Case.of(second.problem());
        if (!exam.passes(exam.solve, Case.of(first.problem())) || !exam.passes(exam.solve, inner)) {
            return;
        }
        Interruptions interruptions = new Interruptions(inner);
        Case outer = Case.of(first.problem(interruptions));
        judge(exam.solve.run(outer), outer, "while another thread solved " + second);
        interruptions.runs().forEach(run -> judge(run.join(), inner, "while another thread was solving " + first));
    }

    private void judge(Oracle.Finding finding, Case known, String when) {
        exam.findings.tried(Law.THREADS, 1);
        Optional<Flaw> flaw = finding.flaw();
        if (flaw.isPresent() && !exam.isOver()) {
            exam.reportUnshrunk(Law.THREADS, "it answered well alone, but " + when, flaw.get(), known.problem());
        }
    }

    private final class Interruptions implements Runnable {
        private final Case inner;
        private final List<CompletableFuture<Oracle.Finding>> runs = new ArrayList<>();

        Interruptions(Case inner) {
            this.inner = inner;
        }

        /** An engine may run one search at a time; then the first interruption is the last. */
        @Override
        public synchronized void run() {
            if (runs.size() < INTERRUPTIONS
                    && (runs.isEmpty() || runs.get(runs.size() - 1).isDone())) {
                CompletableFuture<Oracle.Finding> run =
                        CompletableFuture.supplyAsync(() -> exam.solve.run(inner), NEW_THREAD);
                runs.add(run);
                run.handle((finding, thrown) -> true)
                        .completeOnTimeout(false, PATIENCE_MILLIS, TimeUnit.MILLISECONDS)
                        .join();
            }
        }

        synchronized List<CompletableFuture<Oracle.Finding>> runs() {
            return List.copyOf(runs);
        }
    }
}
