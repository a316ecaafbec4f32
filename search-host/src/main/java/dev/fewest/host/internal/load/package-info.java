/** Finds, loads and blames plugins. The way in is {@link dev.fewest.host.internal.load.Plugins}. */
@NullMarked
package dev.fewest.host.internal.load;

import org.jspecify.annotations.NullMarked;
