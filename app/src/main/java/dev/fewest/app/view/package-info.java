/** The parts of an answer that several commands show to people. */
@NullMarked
package dev.fewest.app.view;

import org.jspecify.annotations.NullMarked;
