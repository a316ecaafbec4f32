package dev.fewest.check.internal.engine;

import dev.fewest.api.Problem;
import dev.fewest.check.internal.CommandLines;
import dev.fewest.check.internal.Law;
import dev.fewest.check.internal.space.StateGraph;
import java.util.List;
import java.util.Optional;

/** One way to run the engine on a small problem, and to judge what it does by listing that problem's states. */
interface Oracle {
    /** The laws that a run tests. */
    List<Law> laws();

    /** Runs the engine. {@code space} is whole. */
    Finding run(Problem problem, StateGraph space);

    /** The command that shows the same on the command line. */
    String command(Problem problem, CommandLines commands);

    /** How a run went: {@code answered} is false if the engine declined or gave up, for the given reason. */
    record Finding(boolean answered, String reason, Optional<Flaw> flaw) {}
}
