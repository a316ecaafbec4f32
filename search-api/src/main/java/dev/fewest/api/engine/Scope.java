package dev.fewest.api.engine;

import dev.fewest.api.InputException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * What to explore.
 *
 * @param isFromGoal whether distances are to the nearest goal
 * @param maxDepth the deepest layer wanted; {@link Integer#MAX_VALUE} for all
 * @param workDir the folder for layers on disk, if any
 */
public record Scope(boolean isFromGoal, int maxDepth, Optional<Path> workDir) {
    /** Refuses a negative depth. */
    public Scope {
        if (maxDepth < 0) {
            throw new InputException("--max-depth cannot be negative: use 0 or more");
        }
    }

    /** All that the start can reach, by distance from it. */
    public static Scope fromStart() {
        return new Scope(false, Integer.MAX_VALUE, Optional.empty());
    }

    /**
     * All that can reach a goal, by distance to the nearest one. Unless the problem has both listable goals and
     * predecessors, only states that the start can reach are counted.
     */
    public static Scope fromGoal() {
        return new Scope(true, Integer.MAX_VALUE, Optional.empty());
    }

    /** This scope, ending with the layer at {@code depth}. */
    public Scope withMaxDepth(int depth) {
        return new Scope(isFromGoal, depth, workDir);
    }

    /** This scope, with the layers kept in a folder from which the work can resume. */
    public Scope withWorkDir(Path folder) {
        return new Scope(isFromGoal, maxDepth, Optional.of(folder));
    }
}
