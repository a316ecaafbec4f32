/** The command line. */
@NullMarked
package dev.fewest.app;

import org.jspecify.annotations.NullMarked;
