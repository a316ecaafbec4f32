package dev.fewest.twisty;

/** A set of pieces, which has the slots from {@code first} on. */
record Orbit(String name, int first, int size, int orientations) {
    static final int MOST_PIECES = 255;
    static final int MOST_ORIENTATIONS = 127;

    int end() {
        return first + size;
    }
}
