/** The combination lock. */
@NullMarked
package dev.fewest.lock;

import org.jspecify.annotations.NullMarked;
