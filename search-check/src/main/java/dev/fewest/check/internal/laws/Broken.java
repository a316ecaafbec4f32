package dev.fewest.check.internal.laws;

import dev.fewest.api.limit.SearchStopped;
import dev.fewest.check.internal.Law;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Thrown where a law is found broken. Whoever catches it knows the law and the state, unless they are given. */
final class Broken extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final @Nullable Law law;
    private final int @Nullable [] state;

    Broken(String detail) {
        this(null, null, detail);
    }

    Broken(@Nullable Law law, int @Nullable [] state, String detail) {
        super(detail, null, false, false);
        this.law = law;
        this.state = state;
    }

    /** What a plugin threw, as a broken law. A stop passes through. */
    static Broken by(Throwable thrown, Law law, int @Nullable [] state) {
        if (thrown instanceof SearchStopped stop) {
            throw stop;
        }
        if (thrown instanceof Broken broken) {
            return new Broken(
                    broken.law == null ? law : broken.law,
                    broken.state == null ? state : broken.state,
                    broken.detail());
        }
        String where = Stream.of(thrown.getStackTrace())
                .filter(frame -> !frame.getClassName().startsWith("dev.fewest.api.") && frame.getModuleName() == null)
                .findFirst()
                .map(frame -> " at " + frame)
                .orElse("");
        return new Broken(law, state, "it threw " + thrown + where);
    }

    static void require(boolean holds, Supplier<String> otherwise) {
        if (!holds) {
            throw new Broken(otherwise.get());
        }
    }

    Law law() {
        return law == null ? Law.RUNS : law;
    }

    int @Nullable [] state() {
        return state;
    }

    String detail() {
        return String.valueOf(getMessage());
    }
}
