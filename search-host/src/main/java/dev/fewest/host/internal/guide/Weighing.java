package dev.fewest.host.internal.guide;

import java.util.List;

/** A way to tell which candidates a search should ask, and how much of its work each should be paid. */
interface Weighing {
    /**
     * Of one or more that are ready and have estimated the samples: the leader, then those worth asking beside it.
     *
     * @param work all that the search has reported
     */
    List<Contender> choose(List<Contender> ready, double work);

    /** What a derived candidate is paid for each state that the search generates. */
    double share(Contender derived);
}
