/** The stock encoders. Programs reach them by name, through the host. */
@NullMarked
package dev.fewest.engines.internal.encoders;

import org.jspecify.annotations.NullMarked;
