/** {@code --report}: one HTML file that holds a run's results as data, and the script that shows them. */
@NullMarked
package dev.fewest.app.report;

import org.jspecify.annotations.NullMarked;
