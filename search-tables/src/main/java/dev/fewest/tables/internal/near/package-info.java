/** The table of the states near the goal. */
@NullMarked
package dev.fewest.tables.internal.near;

import org.jspecify.annotations.NullMarked;
