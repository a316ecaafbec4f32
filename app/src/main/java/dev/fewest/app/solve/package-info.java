/** The {@code solve} and {@code verify} commands. */
@NullMarked
package dev.fewest.app.solve;

import org.jspecify.annotations.NullMarked;
