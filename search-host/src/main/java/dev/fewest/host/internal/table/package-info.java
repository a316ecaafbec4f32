/** The table cache. The way in is {@link dev.fewest.host.internal.table.TableStore}. */
@NullMarked
package dev.fewest.host.internal.table;

import org.jspecify.annotations.NullMarked;
