/** {@code fewest analyze}: a level's figures, for its designer. */
@NullMarked
package dev.fewest.app.analyze;

import org.jspecify.annotations.NullMarked;
