package dev.fewest.host.internal.run;

import dev.fewest.api.limit.SearchStopped;
import dev.fewest.api.limit.StopReason;
import dev.fewest.host.Claim;
import dev.fewest.host.Fault;
import dev.fewest.host.Status;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How a run ended, before it is dressed as a result. {@link Status#SOLVED} stands for any work that has its value.
 *
 * @param <T> what the work gives
 */
public record Ending<T>(
        Status status,
        String reason,
        @Nullable StopReason stop,
        Optional<Failure> failure,
        @Nullable T value) {
    /** What a plugin did wrong. */
    public record Failure(
            Fault fault,
            @Nullable Claim falseClaim,
            @Nullable Throwable thrown) {}

    static <T> Ending<T> done(@Nullable T value) {
        return new Ending<>(Status.SOLVED, "", null, Optional.empty(), value);
    }

    static <T> Ending<T> of(Status status, @Nullable String reason) {
        return new Ending<>(status, String.valueOf(reason), null, Optional.empty(), null);
    }

    static <T> Ending<T> stopped(SearchStopped stop) {
        return new Ending<>(Status.LIMIT, String.valueOf(stop.getMessage()), stop.reason(), Optional.empty(), null);
    }

    static <T> Ending<T> failed(Failure failure, @Nullable String reason) {
        return new Ending<>(Status.ERROR, String.valueOf(reason), null, Optional.of(failure), null);
    }

    static <T> Ending<T> threw(Throwable thrown, @Nullable String reason) {
        return failed(new Failure(Fault.THREW, null, thrown), reason);
    }

    /** This stop, with what the work had in hand by then, which it may settle for. */
    Ending<T> salvaging(T inHand, boolean settles) {
        return new Ending<>(settles ? Status.SOLVED : status, reason, stop, failure, inHand);
    }
}
