package dev.fewest.benchmarks;

import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.IntUnaryOperator;
import java.util.stream.LongStream;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The settings that all the benchmarks share, and their one host. Every contender runs on one thread. */
@State(org.openjdk.jmh.annotations.Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(
        value = 1,
        jvmArgsAppend = {
            "-XX:+IgnoreUnrecognizedVMOptions",
            "-XX:+UseParallelGC",
            "-XX:+UseTransparentHugePages",
            "-Xms4g",
            "-Dslf4j.internal.verbosity=ERROR"
        })
public abstract class Contest {
    static final long SEED = 2026;

    final Fewest fewest = Fewest.create();

    static Request on(String engine) {
        return Request.defaults().withEngine(engine).withThreads(1);
    }

    long totalDistance(List<Problem> problems, Request request) {
        long total = 0;
        for (Problem problem : problems) {
            total += fewest.solve(problem, request).distance().orElseThrow();
        }
        return total;
    }

    static void requireAgreement(long... totals) {
        if (LongStream.of(totals).distinct().count() != 1) {
            throw new IllegalStateException("the contenders disagree: " + Arrays.toString(totals));
        }
    }

    /** Where a seeded walk ends that never undoes its last move. */
    static int[] scramble(Problem problem, int steps, Random random) {
        IntUnaryOperator inverse = problem.inverses().orElseThrow();
        Moves moves = new Moves(problem.rules());
        int[] state = problem.start();
        int undoing = -1;
        for (int step = 0; step < steps; ) {
            int index = random.nextInt(moves.from(state).size());
            if (moves.move(index) != undoing) {
                undoing = inverse.applyAsInt(moves.move(index));
                state = moves.state(index).clone();
                step++;
            }
        }
        return state;
    }
}
