/** The heuristics and encoders that this module offers; they know no puzzle. */
@NullMarked
package dev.fewest.tables.internal;

import org.jspecify.annotations.NullMarked;
