/** Pattern databases over coordinates: choosing, building and reading them. */
@NullMarked
package dev.fewest.tables.internal.pattern;

import org.jspecify.annotations.NullMarked;
