/** Many small abstractions of a task, whose distances are added under saturated cost partitioning. */
@NullMarked
package dev.fewest.tables.internal.saturated;

import org.jspecify.annotations.NullMarked;
