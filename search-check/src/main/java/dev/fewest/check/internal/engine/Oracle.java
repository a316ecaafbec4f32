package dev.fewest.check.internal.engine;

import dev.fewest.api.Problem;
import dev.fewest.check.internal.CommandLines;
import dev.fewest.check.internal.Flaw;
import dev.fewest.check.internal.Law;
import java.util.List;
import java.util.Optional;

/** One way to run the engine on a problem, and to judge what it does. */
interface Oracle {
    Ruling run(KnownProblem known);

    /** The command that shows a broken law on the command line. */
    String command(Problem problem, Law broken, CommandLines commands);

    /**
     * How a run went.
     *
     * @param tested the laws that it could have broken
     * @param answered false if the engine declined or gave up, for the given reason
     */
    record Ruling(List<Law> tested, boolean answered, String reason, Optional<Flaw> flaw) {}
}
