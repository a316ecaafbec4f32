/** The {@code compare} command. */
@NullMarked
package dev.fewest.app.compare;

import org.jspecify.annotations.NullMarked;
