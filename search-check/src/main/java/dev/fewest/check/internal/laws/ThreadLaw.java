package dev.fewest.check.internal.laws;

import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.check.internal.Law;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** Finds scratch space that threads share, by having two of them repeat what one has worked out. */
final class ThreadLaw {
    private static final int STATES = 500;
    private static final int CALLS = 10_000;
    private static final int CALLS_ON_A_TINY_SPACE = 1_000;
    private static final int TINY = 16;

    private ThreadLaw() {}

    static void rules(Trial trial) {
        Problem problem = trial.problem();
        check(trial, "the moves or the goal test", () -> {
            Moves moves = new Moves(problem.rules());
            return state -> {
                long digest = problem.isGoal(state) ? 1 : 0;
                moves.from(state);
                for (int index = 0; index < moves.size(); index++) {
                    digest = 1_000_003 * digest + Arrays.hashCode(moves.state(index));
                }
                return digest;
            };
        });
    }

    /** Each thread gets its own {@code worker}, which sums up what the plugin says of a state. */
    static void check(Trial trial, String what, Supplier<ToLongFunction<int[]>> worker) {
        if (trial.isGlance()) {
            return;
        }
        List<int[]> states = trial.sample(trial.subjects(), STATES).stream()
                .filter(trial.space()::isConnected)
                .map(trial.space()::state)
                .toList();
        int calls = states.size() < TINY ? CALLS_ON_A_TINY_SPACE : CALLS;
        trial.each(Law.THREADS, states.isEmpty() ? List.of() : List.of(0), (number, start) -> {
            long[] expected = states.stream().mapToLong(worker.get()).toArray();
            // Each goes on until the other has made its calls too, so that they overlap however late one starts.
            CountDownLatch done = new CountDownLatch(2);
            Function<ToLongFunction<int[]>, Supplier<OptionalInt>> repeat = own -> () -> {
                try {
                    for (long call = 0; call < calls || done.getCount() > 0; call++) {
                        int at = (int) (call % states.size());
                        if (own.applyAsLong(states.get(at).clone()) != expected[at]) {
                            return OptionalInt.of(at);
                        }
                        if (call == calls - 1) {
                            done.countDown();
                        }
                    }
                    return OptionalInt.empty();
                } finally {
                    done.countDown();
                }
            };
            Supplier<OptionalInt> here = repeat.apply(worker.get());
            CompletableFuture<OptionalInt> there =
                    CompletableFuture.supplyAsync(repeat.apply(worker.get()), ThreadLaw::startThread);
            IntStream.concat(here.get().stream(), there.join().stream()).forEach(at -> {
                throw new Broken(
                        Law.THREADS,
                        states.get(at),
                        what + " gave another answer while two threads ran; keep scratch space out of shared fields");
            });
        });
    }

    private static void startThread(Runnable task) {
        Thread thread = new Thread(task, "fewest-check");
        thread.setDaemon(true);
        thread.start();
    }
}
