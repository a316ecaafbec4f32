package dev.fewest.lock;

import dev.fewest.api.Stepper;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Looks up the turns of a small lock, in a table that all locks of its size share. Only the combinations at or beside a
 * deadend go to the general stepper.
 */
final class SmallLockStepper implements Stepper {
    /** Keeps a table within the processor's second-level cache. */
    static final int MOST_TURNS = 1 << 17;

    private static final Map<Dial, Turns> TABLES = new ConcurrentHashMap<>();

    private final Stepper general;
    private final char[] successors;
    private final int[] ids;
    private final boolean[] nearDeadend;

    SmallLockStepper(LockRules rules, long[] units, long[] deadCodes, Stepper general) {
        int size = (int) units[units.length - 1];
        Turns turns = TABLES.computeIfAbsent(
                rules.dial(), dial -> new Turns(new OdometerStepper(rules, units, new long[0]), size));
        this.general = general;
        successors = turns.successors;
        ids = turns.ids;
        nearDeadend = new boolean[size];
        for (long dead : deadCodes) {
            nearDeadend[(int) dead] = true;
            for (int turn = 0; turn < ids.length; turn++) {
                nearDeadend[successors[(int) dead * ids.length + turn]] = true;
            }
        }
    }

    @Override
    public int maxMoves() {
        return ids.length;
    }

    @Override
    public int step(long code, long[] codes, int[] moves) {
        if (nearDeadend[(int) code]) {
            return general.step(code, codes, moves);
        }
        int first = (int) code * ids.length;
        for (int turn = 0; turn < ids.length; turn++) {
            codes[turn] = successors[first + turn];
            moves[turn] = ids[turn];
        }
        return ids.length;
    }

    private static final class Turns {
        private final char[] successors;
        private final int[] ids;

        Turns(Stepper unblocked, int size) {
            ids = new int[unblocked.maxMoves()];
            successors = new char[size * ids.length];
            long[] codes = new long[ids.length];
            for (int code = 0; code < size; code++) {
                unblocked.step(code, codes, ids);
                for (int turn = 0; turn < ids.length; turn++) {
                    successors[code * ids.length + turn] = (char) codes[turn];
                }
            }
        }
    }
}
