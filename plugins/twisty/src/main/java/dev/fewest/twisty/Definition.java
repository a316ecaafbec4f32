package dev.fewest.twisty;

import java.util.List;

/** What a rule file says, in either format. */
record Definition(Orbits orbits, Position solved, MoveBook moves, List<Ban> bans, boolean isKPuzzle) {
    /** A piece that may not be in a slot after a move. */
    record Ban(int slot, int piece) {}

    static Definition read(String file, String text) {
        Place top = new Place(file, 1);
        return Json.begins(text) ? KPuzzleReader.definition(text, top) : TwsReader.read(text, top);
    }

    /** What the file's users call the first piece of a set. */
    int firstNumber() {
        return isKPuzzle ? 0 : 1;
    }
}
