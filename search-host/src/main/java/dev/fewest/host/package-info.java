/** Runs any engine on any puzzle. Start at {@link dev.fewest.host.Fewest}. */
@NullMarked
package dev.fewest.host;

import org.jspecify.annotations.NullMarked;
