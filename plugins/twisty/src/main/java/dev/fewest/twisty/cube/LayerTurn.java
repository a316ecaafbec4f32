package dev.fewest.twisty.cube;

/** One, two or three quarter turns clockwise of some layers, counted from 1 at a face. A rotation takes them all. */
record LayerTurn(int face, int first, int last, int quarters) {
    /** By number. */
    static final String FACES = "URFDLB";

    /** For an outer block, as in {@code R}, {@code Rw2} or {@code 3Rw'}. */
    String name() {
        return (last > 2 ? Integer.toString(last) : "")
                + FACES.charAt(face)
                + (last > 1 ? "w" : "")
                + (quarters == 1 ? "" : quarters == 2 ? "2" : "'");
    }
}
