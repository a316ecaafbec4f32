/** Reads files and tables of instances, and judges the distances and solutions that they claim. */
@NullMarked
package dev.fewest.host.input;

import org.jspecify.annotations.NullMarked;
