package dev.fewest.check.internal.engine;

import dev.fewest.api.engine.SearchEngine;
import dev.fewest.check.internal.Findings;
import dev.fewest.check.internal.Setup;
import dev.fewest.check.internal.laws.Declarations;
import java.util.EnumSet;

/** Runs an engine through the stages of its check, those with the simplest cases first, until one finds a fault. */
public final class EngineCheck {
    /** A family of cases. */
    enum Stage {
        SMALL,
        TRAPS,
        RELATIVES,
        OPTIONS,
        OVERLAP,
        LIMITS,
        LANES,
        GRIDS,
        CORRIDOR;

        void run(Examination exam) {
            switch (this) {
                case SMALL -> new SmallCases(exam).run();
                case TRAPS -> new SmallCases(exam).traps();
                case RELATIVES -> new RelativeCheck(exam).run();
                case OPTIONS -> new OptionCheck(exam).run();
                case OVERLAP -> new OverlapCheck(exam).run();
                case LIMITS -> new LimitCheck(exam).run();
                case LANES -> new LaneCheck(exam).run();
                case GRIDS -> new SmallCases(exam).grids();
                case CORRIDOR -> new LimitCheck(exam).corridor();
            }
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
                stage.run(exam);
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
