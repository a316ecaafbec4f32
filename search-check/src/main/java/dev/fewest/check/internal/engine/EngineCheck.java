package dev.fewest.check.internal.engine;

import dev.fewest.api.engine.SearchEngine;
import dev.fewest.check.internal.Findings;
import dev.fewest.check.internal.Setup;
import dev.fewest.check.internal.laws.Declarations;
import java.util.EnumSet;
import java.util.function.Consumer;

/** Runs an engine through the stages of its check, those with the simplest cases first, until one finds a fault. */
public final class EngineCheck {
    /** A family of cases. */
    enum Stage {
        SMALL(exam -> new SmallCases(exam).run()),
        TRAPS(exam -> new SmallCases(exam).traps()),
        RELATIVES(exam -> new RelativeCheck(exam).run()),
        OPTIONS(exam -> new OptionCheck(exam).run()),
        OVERLAP(exam -> new OverlapCheck(exam).run()),
        LIMITS(exam -> new LimitCheck(exam).run()),
        LANES(exam -> new LaneCheck(exam).run()),
        GRIDS(exam -> new SmallCases(exam).grids()),
        CORRIDOR(exam -> new LimitCheck(exam).corridor());

        final Consumer<Examination> run;

        Stage(Consumer<Examination> run) {
            this.run = run;
        }
    }

    private EngineCheck() {}

    public static void run(SearchEngine engine, Setup setup, Findings findings) {
        Examination exam = new Examination(engine, setup, findings);
        Declarations.check(engine, findings, exam.repeat());
        for (Stage stage : Stage.values()) {
            boolean ownProblems = EnumSet.of(Stage.TRAPS, Stage.RELATIVES, Stage.LANES, Stage.GRIDS)
                    .contains(stage);
            boolean applies = exam.slow
                    ? stage == Stage.SMALL || stage == Stage.LIMITS
                    : !ownProblems || setup.instances().isEmpty();
            if (applies && !exam.isOver()) {
                stage.run.accept(exam);
            }
        }
        if (exam.slow) {
            findings.note(
                    "not covered, as the engine runs only when named: larger problems, options, threads and memory");
        } else if (!setup.instances().isEmpty()) {
            findings.note("not covered: answers to problems other than those given");
        }
    }
}
