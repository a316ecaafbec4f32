/** What a level's designer asks of its whole space: dead ends, difficulty and hints. Start at {@link Analysis}. */
@NullMarked
package dev.fewest.host.analysis;

import org.jspecify.annotations.NullMarked;
