/** {@code fewest new}: starter projects for plugins. */
@NullMarked
package dev.fewest.app.starter;

import org.jspecify.annotations.NullMarked;
