package dev.fewest.host;

/** What a plugin did to earn {@link Status#ERROR}. */
public enum Fault {
    /** It threw. */
    THREW,
    /** It ran on past its time limit or a cancellation, and was abandoned. */
    HUNG,
    /** Its answer is provably wrong, such as a path that does not replay. */
    WRONG_ANSWER
}
