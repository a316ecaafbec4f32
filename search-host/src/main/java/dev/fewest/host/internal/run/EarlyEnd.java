package dev.fewest.host.internal.run;

import dev.fewest.api.Plugin;
import dev.fewest.host.Claim;
import dev.fewest.host.Fault;
import dev.fewest.host.Status;
import dev.fewest.host.internal.load.Blame;
import org.jspecify.annotations.Nullable;

/** Ends a run from any depth, with no value. */
final class EarlyEnd extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final @Nullable Claim claim;

    private EarlyEnd(@Nullable Claim claim, String reason) {
        super(reason, null, false, false);
        this.claim = claim;
    }

    /** An engine, a heuristic or an encoder cannot take the problem. */
    static EarlyEnd unsupported(String reason) {
        return new EarlyEnd(null, reason);
    }

    /** An engine's claim is provably false. */
    static EarlyEnd wrong(Plugin engine, Claim claim, String what) {
        return new EarlyEnd(claim, Blame.describe(engine) + " " + what);
    }

    <T> Ending<T> ending() {
        return claim == null
                ? Ending.of(Status.UNSUPPORTED, getMessage())
                : Ending.failed(new Ending.Failure(Fault.WRONG_ANSWER, claim, null), getMessage());
    }
}
