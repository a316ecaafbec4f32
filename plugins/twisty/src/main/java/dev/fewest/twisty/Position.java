package dev.fewest.twisty;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** A state as files give it: each slot's piece from 0, its orientation, and the modulus within which that counts. */
@SuppressWarnings("ArrayRecordComponent") // They are never compared.
record Position(int[] pieces, int[] orientations, int[] moduli) {
    static final int MOST_PIECE_NUMBERS = 65_536;

    /** Each piece in its own slot, to be {@linkplain #put filled in}. */
    static Position identity(Orbits orbits) {
        int[] pieces = new int[orbits.slots()];
        for (Orbit orbit : orbits.all()) {
            for (int at = 0; at < orbit.size(); at++) {
                pieces[orbit.first() + at] = at;
            }
        }
        return new Position(
                pieces, new int[pieces.length], orbits.orientations().clone());
    }

    /** These pieces with no twist, to be filled in. */
    Position untwisted() {
        return new Position(pieces.clone(), new int[pieces.length], moduli.clone());
    }

    void put(int slot, int piece, int orientation, int modulus) {
        pieces[slot] = piece;
        orientations[slot] = Math.floorMod(orientation, modulus);
        moduli[slot] = modulus;
    }

    int piece(int slot) {
        return pieces[slot];
    }

    int orientation(int slot) {
        return orientations[slot];
    }

    int modulus(int slot) {
        return moduli[slot];
    }

    Position after(Transform move) {
        Position next = untwisted();
        for (int slot = 0; slot < pieces.length; slot++) {
            int source = move.source(slot);
            next.put(slot, pieces[source], orientations[source] + move.twist(slot), moduli[source]);
        }
        return next;
    }

    /** Zero if some orientation in the orbit is ignored or reduced. */
    int totalTwist(Orbit orbit) {
        boolean whole =
                Arrays.stream(moduli, orbit.first(), orbit.end()).allMatch(modulus -> modulus == orbit.orientations());
        return whole ? Arrays.stream(orientations, orbit.first(), orbit.end()).sum() % orbit.orientations() : 0;
    }

    int[] pieces(Orbit orbit) {
        return Arrays.copyOfRange(pieces, orbit.first(), orbit.end());
    }

    int[] sortedPieces(Orbit orbit) {
        int[] sorted = pieces(orbit);
        Arrays.sort(sorted);
        return sorted;
    }

    /** The modulus of each piece of the orbit; {@code firstNumber} is what the file calls piece 0. */
    Map<Integer, Integer> moduliByPiece(Orbit orbit, FileLine place, int firstNumber) {
        Map<Integer, Integer> found = new HashMap<>();
        for (int slot = orbit.first(); slot < orbit.end(); slot++) {
            Integer earlier = found.put(pieces[slot], moduli[slot]);
            if (earlier != null && earlier != moduli[slot]) {
                throw place.fault(
                        "the identical " + orbit.name() + " pieces '" + (pieces[slot] + firstNumber)
                                + "' differ in whether their orientation counts: ignore it for all or none, or number them apart");
            }
        }
        return found;
    }

    /** This, once it is checked that identical pieces agree on whether their orientation counts. */
    Position withEvenModuli(Orbits orbits, FileLine place, int firstNumber) {
        orbits.all().forEach(orbit -> moduliByPiece(orbit, place, firstNumber));
        return this;
    }

    /** This, read as a move. With {@code bySource}, a twist is listed under the slot that its piece leaves. */
    Transform asMove(Orbits orbits, boolean bySource) {
        int[] sources = new int[pieces.length];
        int[] twists = new int[pieces.length];
        for (Orbit orbit : orbits.all()) {
            for (int slot = orbit.first(); slot < orbit.end(); slot++) {
                sources[slot] = orbit.first() + pieces[slot];
                twists[slot] = orientations[bySource ? sources[slot] : slot];
            }
        }
        return new Transform(sources, twists, orbits.orientations());
    }

    void requirePermutation(Orbit orbit, FileLine place, int firstNumber) {
        boolean[] seen = new boolean[orbit.size()];
        for (int slot = orbit.first(); slot < orbit.end(); slot++) {
            if (seen[pieces[slot]]) {
                throw place.fault("'" + (pieces[slot] + firstNumber) + "' comes twice in a move of " + orbit.name()
                        + ": list each of " + firstNumber + " to " + (orbit.size() - 1 + firstNumber) + " once");
            }
            seen[pieces[slot]] = true;
        }
    }
}
