package dev.fewest.tables.internal.subgroup;

/** The sizes of one search along a chain. Beams double with each level, and tables take up to as long as beams do. */
record Effort(int level) {
    static final int MOST_LEVEL = 12;

    /** How many states a beam keeps at each depth. */
    int width() {
        return 256 << level;
    }

    /** How many positions a phase hands to the next. */
    int handed() {
        return width() / 4;
    }

    /** How many states a table holds. Three levels share the largest size that is cached. */
    int entries() {
        return Math.min(1 << 23, Math.max(16 * width(), Math.min(64 * width(), ProjectionTable.MOST_CACHED)));
    }

    /** The logarithm of the index that a beam and a table span between them. */
    double logReach() {
        return Math.log((double) width() * entries()) + 2;
    }

    /** About the most memory that a phase takes. */
    long bytes(int points, int moves) {
        return 48L * entries() + (long) width() * (512 + 8 * points + 2 * moves);
    }
}
