/** State spaces from PSVN files, as declared rules. */
@NullMarked
package dev.fewest.psvn;

import org.jspecify.annotations.NullMarked;
