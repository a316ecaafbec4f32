/** Writes results as text, JSON or CSV, and keeps users' text harmless in each. */
@NullMarked
package dev.fewest.app.output;

import org.jspecify.annotations.NullMarked;
