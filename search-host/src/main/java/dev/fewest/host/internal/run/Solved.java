package dev.fewest.host.internal.run;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** A replayed solution and, if they were counted, how many cheapest ones there are. */
public record Solved(Replay solution, @Nullable BigInteger count) {}
