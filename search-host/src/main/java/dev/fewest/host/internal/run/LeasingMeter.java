package dev.fewest.host.internal.run;

import dev.fewest.api.engine.Meter;
import java.util.function.LongConsumer;

/**
 * Takes expansions from its run in leases, so that the clock and the shared count are touched about once a millisecond
 * however fast or slow the puzzle is.
 */
final class LeasingMeter implements Meter {
    private static final long LEASE_NANOS = 1_000_000;
    private static final long LARGEST_LEASE = 1 << 14;

    private final Limits limits;
    private final LongConsumer checkpoint;
    private long credit;
    private long leased;
    private long generated;
    private long leaseSize = 16;
    private long leasedAt = System.nanoTime();

    /** The checkpoint is given the time. */
    LeasingMeter(Limits limits, LongConsumer checkpoint) {
        this.limits = limits;
        this.checkpoint = checkpoint;
    }

    @Override
    public void expand() {
        if (credit == 0) {
            renew(1);
        }
        credit--;
    }

    @Override
    public void expand(long states) {
        if (credit < states) {
            renew(states - credit);
        }
        credit -= states;
    }

    @Override
    public void generated(long states) {
        generated += states;
    }

    long expandedCount() {
        return leased - credit;
    }

    long generatedCount() {
        return generated;
    }

    private void renew(long needed) {
        long now = System.nanoTime();
        checkpoint.accept(now);
        if (leased > 0) {
            leaseSize = now - leasedAt < LEASE_NANOS ? Math.min(4 * leaseSize, LARGEST_LEASE) : (leaseSize + 1) / 2;
        }
        leasedAt = now;
        long granted = limits.lease(needed, leaseSize);
        leased += granted;
        credit += granted;
    }
}
