package dev.fewest.spark.internal.ship;

import dev.fewest.api.Derivation;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Source;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.spark.SparkFiles;
import org.apache.spark.broadcast.Broadcast;

/** Rebuilds the problem from the puzzle's jars and the source, once on each executor. */
final class RemoteShipment implements Shipment {
    private static final long serialVersionUID = 1;
    private static final Map<Long, Puzzle> PUZZLES = new ConcurrentHashMap<>();
    private static final int PROBLEMS_KEPT = 16;
    private static final Map<Long, Problem> PROBLEMS = new LinkedHashMap<>(PROBLEMS_KEPT, 0.75f, true);

    private final Broadcast<PuzzleJars> jars;
    private final Broadcast<Source> source;

    RemoteShipment(Broadcast<PuzzleJars> jars, Broadcast<Source> source) {
        this.jars = jars;
        this.source = source;
    }

    @Override
    public Problem problem() {
        Puzzle puzzle =
                PUZZLES.computeIfAbsent(jars.id(), id -> jars.value().load(Path.of(SparkFiles.getRootDirectory())));
        synchronized (PROBLEMS) {
            Problem problem = PROBLEMS.computeIfAbsent(source.id(), id -> Derivation.of(puzzle.parse(source.value())));
            if (PROBLEMS.size() > PROBLEMS_KEPT) {
                PROBLEMS.remove(PROBLEMS.keySet().iterator().next());
            }
            return problem;
        }
    }

    @Override
    public void close() {
        source.unpersist(false);
    }
}
