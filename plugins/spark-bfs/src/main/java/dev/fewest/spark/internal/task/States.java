package dev.fewest.spark.internal.task;

import dev.fewest.api.Codec;
import dev.fewest.api.Problem;
import dev.fewest.spark.internal.run.Cursor;
import dev.fewest.spark.internal.run.Run;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads a run as states of a problem. */
final class States {
    private final Cursor cursor;
    private final Codec codec;
    private final int[] state;
    private final Pulse pulse = new Pulse();

    States(Run run, Problem problem) {
        cursor = new Cursor(run);
        codec = Codec.packed(problem.rules().shape());
        state = new int[problem.rules().shape().slots()];
    }

    boolean advance() {
        pulse.run();
        if (!cursor.advance()) {
            return false;
        }
        codec.decode(cursor.code(), 0, state);
        return true;
    }

    int[] state() {
        return state;
    }

    long[] code() {
        return cursor.code();
    }

    /** Moves on to the next state that passes the test, and gives a copy of it. */
    int @Nullable [] find(Predicate<int[]> test) {
        while (advance()) {
            if (test.test(state)) {
                return state.clone();
            }
        }
        return null;
    }
}
