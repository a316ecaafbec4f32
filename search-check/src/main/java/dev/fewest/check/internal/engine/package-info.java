/** The check of an engine. */
@NullMarked
package dev.fewest.check.internal.engine;

import org.jspecify.annotations.NullMarked;
