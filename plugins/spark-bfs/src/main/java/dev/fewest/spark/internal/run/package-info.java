/** Sorted, compressed sets of packed states. Nothing here knows Spark or a puzzle. */
@NullMarked
package dev.fewest.spark.internal.run;

import org.jspecify.annotations.NullMarked;
