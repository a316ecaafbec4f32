/** Reads instances from arguments, text files and tables, and runs a job on each. */
@NullMarked
package dev.fewest.app.input;

import org.jspecify.annotations.NullMarked;
