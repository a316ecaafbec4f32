/** Breadth-first layers on disk, as sorted runs. docs/exploring.md gives the formats, which later releases must read. */
@NullMarked
package dev.fewest.engines.internal.disk;

import org.jspecify.annotations.NullMarked;
