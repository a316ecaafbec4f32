package dev.fewest.host.generate;

import dev.fewest.api.limit.StopReason;
import dev.fewest.host.Status;
import java.util.Optional;

/**
 * How a generator's work ended.
 *
 * @param status {@link Status#SOLVED} if all the instances were made, {@link Status#UNSOLVABLE} if it is proven that
 *     there are too few among the states that the reason names, and otherwise what stopped the work
 * @param stopReason which limit stopped the work, if one did
 * @param count how many instances were handed over
 * @param reason why there are fewer instances than were asked for; empty if there are not
 */
public record Generation(Status status, Optional<StopReason> stopReason, long count, String reason) {}
