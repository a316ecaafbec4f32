/** The commands that look at a whole state space: {@code explore} and {@code generate}. */
@NullMarked
package dev.fewest.app.space;

import org.jspecify.annotations.NullMarked;
