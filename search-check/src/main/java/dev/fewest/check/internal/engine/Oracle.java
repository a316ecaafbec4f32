package dev.fewest.check.internal.engine;

import dev.fewest.api.Problem;
import dev.fewest.check.internal.CommandLines;
import dev.fewest.check.internal.Law;
import java.util.List;
import java.util.Optional;

/** One way to run the engine on a case, and to judge what it does. */
interface Oracle {
    Finding run(Case known);

    /** The command that shows a broken law on the command line. */
    String command(Problem problem, Law broken, CommandLines commands);

    /**
     * How a run went.
     *
     * @param tested the laws that it could have broken
     * @param answered false if the engine declined or gave up, for the given reason
     */
    record Finding(List<Law> tested, boolean answered, String reason, Optional<Flaw> flaw) {}
}
