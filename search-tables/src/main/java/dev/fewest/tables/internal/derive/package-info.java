/** The abilities that follow from declared rules. */
@NullMarked
package dev.fewest.tables.internal.derive;

import org.jspecify.annotations.NullMarked;
