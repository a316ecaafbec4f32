/** The workings of the checks. Nothing here is for users, and all of it may change. */
@NullMarked
package dev.fewest.check.internal;

import org.jspecify.annotations.NullMarked;
