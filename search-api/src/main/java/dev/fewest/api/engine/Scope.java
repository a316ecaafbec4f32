package dev.fewest.api.engine;

import dev.fewest.api.InputException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What to explore. Immutable. */
public final class Scope {
    private final boolean fromGoal;
    private final int maxDepth;
    private final @Nullable Path workDir;

    private Scope(boolean fromGoal, int maxDepth, @Nullable Path workDir) {
        this.fromGoal = fromGoal;
        this.maxDepth = maxDepth;
        this.workDir = workDir;
    }

    /** All that the start can reach, by distance from it. */
    public static Scope fromStart() {
        return new Scope(false, Integer.MAX_VALUE, null);
    }

    /**
     * All that can reach a goal, by distance to the nearest one. Unless the problem has both listable goals and
     * predecessors, only states that the start can reach are counted.
     */
    public static Scope fromGoal() {
        return new Scope(true, Integer.MAX_VALUE, null);
    }

    /** This scope, ending with the layer at {@code depth}. */
    public Scope withMaxDepth(int depth) {
        if (depth < 0) {
            throw new InputException("--max-depth cannot be negative: use 0 or more");
        }
        return new Scope(fromGoal, depth, workDir);
    }

    /** This scope, with the layers kept in a folder from which the work can resume. */
    public Scope withWorkDir(Path folder) {
        return new Scope(fromGoal, maxDepth, folder);
    }

    /** Whether distances are to the nearest goal. */
    public boolean isFromGoal() {
        return fromGoal;
    }

    /** The deepest layer wanted; {@link Integer#MAX_VALUE} for all. */
    public int maxDepth() {
        return maxDepth;
    }

    /** The folder for layers on disk, if any. */
    public Optional<Path> workDir() {
        return Optional.ofNullable(workDir);
    }
}
