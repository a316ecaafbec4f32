/** Declared rules as a planning task, whose operators only test and set constants. */
@NullMarked
package dev.fewest.tables.internal.task;

import org.jspecify.annotations.NullMarked;
