/** A problem's states, listed or sampled, with what the plain rules say of them. */
@NullMarked
package dev.fewest.check.internal.space;

import org.jspecify.annotations.NullMarked;
