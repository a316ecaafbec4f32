/** Declared moves as flat tables, for kernels and steppers. */
@NullMarked
package dev.fewest.tables.internal.compiled;

import org.jspecify.annotations.NullMarked;
