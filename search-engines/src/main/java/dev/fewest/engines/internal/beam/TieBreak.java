package dev.fewest.engines.internal.beam;

/** Which of two states a beam keeps when their estimates are equal, by how many of their slots differ from a goal's. */
public enum TieBreak {
    /** The fewest, which is all the guidance that there is where the estimates say nothing. */
    MOST_LIKE_GOAL,

    /**
     * The most. Where the same estimate is packed into a few slots, the pieces that are home tend to be in the way, so
     * it is further from the truth. On the 24-puzzle this is worth a beam several times as wide.
     */
    LEAST_LIKE_GOAL
}
