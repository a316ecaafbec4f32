package dev.fewest.host;

/** What an engine says that the host can sometimes prove false; see {@link Fault#WRONG_ANSWER}. */
public enum Claim {
    /** These moves lead to a goal. */
    PATH,
    /** No solution costs less than this. */
    LOWER_BOUND,
    /** There is no solution. */
    UNSOLVABLE,
    /** This solution is a cheapest one. */
    OPTIMAL,
    /** These are the cheapest solutions. */
    SOLUTIONS
}
