package dev.fewest.spark.internal.ship;

import dev.fewest.api.Problem;
import java.io.Serializable;

/** A small handle that gives a task the problem, wherever the task runs. */
public interface Shipment extends Serializable, AutoCloseable {
    /** The rules and the goal. The start may be another: states are sent by themselves. */
    Problem problem();

    @Override
    void close();
}
