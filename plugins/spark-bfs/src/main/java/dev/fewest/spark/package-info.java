/** Breadth-first search on Apache Spark. This is the driver's side; {@code internal} holds what executors need. */
@NullMarked
package dev.fewest.spark;

import org.jspecify.annotations.NullMarked;
