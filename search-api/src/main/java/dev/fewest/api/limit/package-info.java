/** The time, memory and cores that a piece of work may use, and how it is stopped. */
@NullMarked
package dev.fewest.api.limit;

import org.jspecify.annotations.NullMarked;
