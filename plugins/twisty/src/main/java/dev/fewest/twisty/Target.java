package dev.fewest.twisty;

/**
 * A goal as a file gives it. Where a set holds the pieces of the solved state, in any order, that is where they must go.
 * Any other numbering is a mask: it renames the piece that each slot holds when solved, so that pieces become identical.
 */
record Target(Position position, Place place) {}
