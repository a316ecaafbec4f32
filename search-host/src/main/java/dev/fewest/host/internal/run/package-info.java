/** Runs work under limits. The way in is {@link dev.fewest.host.internal.run.Supervisor}. */
@NullMarked
package dev.fewest.host.internal.run;

import org.jspecify.annotations.NullMarked;
