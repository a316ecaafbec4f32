/** Tables that are costly to build, kept on disk and shared by searches. */
@NullMarked
package dev.fewest.api.table;

import org.jspecify.annotations.NullMarked;
