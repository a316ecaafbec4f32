/** The delete relaxation, in which a fact that has held goes on holding: relaxed plans and landmark cuts. */
@NullMarked
package dev.fewest.tables.internal.relaxed;

import org.jspecify.annotations.NullMarked;
