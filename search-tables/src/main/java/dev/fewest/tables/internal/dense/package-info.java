/** Dense codes for declared rules. */
@NullMarked
package dev.fewest.tables.internal.dense;

import org.jspecify.annotations.NullMarked;
