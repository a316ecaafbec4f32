/** Makes instances at an exact distance. Start at {@link dev.fewest.host.generate.Generator}. */
@NullMarked
package dev.fewest.host.generate;

import org.jspecify.annotations.NullMarked;
