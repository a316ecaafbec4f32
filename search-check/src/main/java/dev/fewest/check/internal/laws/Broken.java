package dev.fewest.check.internal.laws;

import dev.fewest.api.Estimator;
import dev.fewest.api.limit.SearchStopped;
import dev.fewest.check.internal.Law;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Thrown where a law is found broken. Whoever catches it knows the law and the state, unless they are given. */
final class Broken extends RuntimeException {
    private static final long serialVersionUID = 1;

    final @Nullable Law law;
    final int @Nullable [] state;

    Broken(String detail) {
        this(null, null, detail);
    }

    Broken(@Nullable Law law, int @Nullable [] state, String detail) {
        super(detail, null, false, false);
        this.law = law;
        this.state = state;
    }

    /** Runs a plugin's code, and turns what it throws into a broken law. A stop passes through. */
    static <T> T guard(Law law, int @Nullable [] state, Supplier<T> code) {
        try {
            return code.get();
        } catch (SearchStopped stop) {
            throw stop;
        } catch (Broken broken) {
            throw new Broken(
                    broken.law == null ? law : broken.law,
                    broken.state == null ? state : broken.state,
                    broken.detail());
        } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError thrown) {
            String where = Stream.of(thrown.getStackTrace())
                    .filter(frame ->
                            !frame.getClassName().startsWith("dev.fewest.api.") && frame.getModuleName() == null)
                    .findFirst()
                    .map(frame -> " at " + frame)
                    .orElse("");
            throw new Broken(law, state, "it threw " + thrown + where);
        }
    }

    static void require(boolean holds, Supplier<String> otherwise) {
        if (!holds) {
            throw new Broken(otherwise.get());
        }
    }

    /** An estimate that a real path belies. */
    static Broken tooHigh(Law law, int[] state, String heuristic, long estimate, long cost) {
        String path = estimate < 0
                ? ""
                : ", but a path " + (law == Law.FROM_START ? "from the start" : "to a goal") + " costs " + cost;
        return new Broken(law, state, heuristic + " estimates " + spell(estimate) + path);
    }

    /** A predecessor that the plain rules do not bear out. */
    static Broken noMoveFrom(Law law, int[] state, String predecessor, long cost) {
        return new Broken(law, state, "its predecessors list " + predecessor + ", which has no move to it for " + cost);
    }

    static String spell(long estimate) {
        return estimate == Estimator.DEAD_END ? "a dead end" : Long.toString(estimate);
    }

    Law law() {
        return law == null ? Law.RUNS : law;
    }

    String detail() {
        return String.valueOf(getMessage());
    }
}
