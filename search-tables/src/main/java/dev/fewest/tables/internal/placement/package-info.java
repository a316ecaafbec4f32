/** Tables of a few pieces that every move treats alike, such as tiles or pancakes. The sliding puzzle uses them too. */
@NullMarked
package dev.fewest.tables.internal.placement;

import org.jspecify.annotations.NullMarked;
