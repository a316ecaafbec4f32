/** Gets a problem to the executors. */
@NullMarked
package dev.fewest.spark.internal.ship;

import org.jspecify.annotations.NullMarked;
