package dev.fewest.benchmarks;

import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The 15-puzzle with the Manhattan distance, on seeded scrambles or on the solvable boards of a file. */
public class FifteenPuzzle extends Contest {
    private static final int SCRAMBLES = 10;
    private static final int SCRAMBLE_STEPS = 50;

    /** A file with one board a line, or empty for the scrambles. */
    @Param("")
    public String file = "";

    @Param("blank-last")
    public String goal = "blank-last";

    private List<Problem> problems = List.of();
    private long total;

    @Setup
    public void prepare() throws IOException {
        Options options = Options.of("goal", goal);
        if (file.isEmpty()) {
            Problem any = fewest.problem("sliding", "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0", options);
            Problem solved = any.startingAt(any.goals().orElseThrow().get(0));
            Random random = new Random(SEED);
            problems = Stream.generate(() -> solved.startingAt(scramble(solved, SCRAMBLE_STEPS, random)))
                    .limit(SCRAMBLES)
                    .toList();
        } else {
            problems = Files.readAllLines(Path.of(file)).stream()
                    .filter(line -> !line.isBlank())
                    .map(line -> fewest.problem("sliding", line, options))
                    .toList();
        }
        // By an engine that is not timed, so that the timed ones start with a clean profile.
        total = totalDistance(problems, on("bae").withHeuristic("manhattan"));
    }

    @Benchmark
    public long astar() {
        return agreed(totalDistance(problems, on("astar").withHeuristic("manhattan")));
    }

    @Benchmark
    public long astarAfterOthers(OtherPuzzles others) {
        return astar();
    }

    @Benchmark
    public long idastar() {
        return agreed(totalDistance(problems, on("idastar").withHeuristic("manhattan")));
    }

    @Benchmark
    public long idastarAfterOthers(OtherPuzzles others) {
        return idastar();
    }

    @Benchmark
    public long bae() {
        return agreed(totalDistance(problems, on("bae").withHeuristic("manhattan")));
    }

    @Benchmark
    public long hipster() {
        return agreed(
                problems.stream().map(PackedBoard::of).mapToLong(Peers::hipster).sum());
    }

    @Benchmark
    public long aima() {
        return agreed(
                problems.stream().map(PackedBoard::of).mapToLong(Peers::aima).sum());
    }

    private long agreed(long found) {
        requireAgreement(total, found);
        return found;
    }
}
