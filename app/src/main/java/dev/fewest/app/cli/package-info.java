/** What every command shares: flags, settings, help and exit codes. */
@NullMarked
package dev.fewest.app.cli;

import org.jspecify.annotations.NullMarked;
