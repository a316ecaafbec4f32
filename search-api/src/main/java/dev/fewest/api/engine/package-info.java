/** What a search engine implements. Start at {@link dev.fewest.api.engine.SearchEngine}. */
@NullMarked
package dev.fewest.api.engine;

import org.jspecify.annotations.NullMarked;
