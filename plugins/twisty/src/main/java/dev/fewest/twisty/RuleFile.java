package dev.fewest.twisty;

import java.util.Set;

/** What a rule file says, in either format. */
record RuleFile(Orbits orbits, Position solved, NamedMoves moves, Set<Ban> bans, boolean isKPuzzle) {
    /** A piece that may not be in a slot after a move. */
    record Ban(int slot, int piece) {}

    /** What the file's users call the first piece of a set. */
    int firstNumber() {
        return isKPuzzle ? 0 : 1;
    }
}
