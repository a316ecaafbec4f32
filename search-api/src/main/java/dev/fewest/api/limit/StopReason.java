package dev.fewest.api.limit;

/** What stopped a piece of work before its end. */
public enum StopReason {
    /** Its time was up. */
    TIME,
    /** It had expanded as many states as it might. */
    EXPANSIONS,
    /** The memory pool was empty. */
    MEMORY,
    /** The Java heap ran out before the pool did. */
    HEAP,
    /** It was cancelled, as by Ctrl-C. */
    CANCELLED,
    /** It gave up for a reason of its own, which the message gives. */
    OTHER
}
