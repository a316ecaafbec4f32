package dev.fewest.spark.internal.task;

import org.apache.spark.TaskContext;
import org.apache.spark.TaskKilledException;

/** Called in every long loop of a task, so that a cancelled job ends soon. */
final class Pulse implements Runnable {
    private static final int CALLS_A_CHECK = 64;

    private final TaskContext task = TaskContext.get();
    private int calls;

    @Override
    public void run() {
        if (++calls % CALLS_A_CHECK == 0 && task.isInterrupted()) {
            throw new TaskKilledException();
        }
    }
}
