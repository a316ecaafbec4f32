/** Cross-validation, plugin laws, the reference engine and the graph puzzle. */
@NullMarked
package dev.fewest.check;

import org.jspecify.annotations.NullMarked;
