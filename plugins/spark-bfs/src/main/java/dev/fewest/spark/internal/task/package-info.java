/** What runs on the executors, one partition at a time. */
@NullMarked
package dev.fewest.spark.internal.task;

import org.jspecify.annotations.NullMarked;
