/** The built-in engines. Programs reach them by name, through the host. */
@NullMarked
package dev.fewest.engines;

import org.jspecify.annotations.NullMarked;
