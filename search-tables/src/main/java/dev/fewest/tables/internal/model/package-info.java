/** Declared rules as coordinates: small parts of a state on which each move acts by table. */
@NullMarked
package dev.fewest.tables.internal.model;

import org.jspecify.annotations.NullMarked;
