package dev.fewest.engines.internal.deepening;

/** Which duplicates IDA* leaves out. */
public enum Pruning {
    /** All that it can tell, by learnt move sequences or a transposition table. */
    LEARNT,
    /** Only the move back to a state's parent: the tree of Korf's paper. */
    PARENT,
    /** None. */
    NONE
}
