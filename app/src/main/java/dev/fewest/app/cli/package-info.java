/** What every command shares: flags, settings, help, and the way from input to results. */
@NullMarked
package dev.fewest.app.cli;

import org.jspecify.annotations.NullMarked;
