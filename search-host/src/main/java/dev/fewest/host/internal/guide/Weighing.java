package dev.fewest.host.internal.guide;

import java.util.List;

/** A way to tell which candidates a search should ask, and how much of its work each should be paid. */
interface Weighing {
    /** The share of the work for a candidate that may yet catch up with the leader, and for one far behind. */
    double CLOSE_SHARE = 1.0 / 10;

    double OUTSIDER_SHARE = 1.0 / 64;

    /** A candidate is close from this part of the leader's worth on. */
    double CLOSE_FROM = 0.6;

    /** Where layers grow slowly, an estimate that is flat saves little. */
    double WORTH_OF_FLAT = 0.25;

    /**
     * Of one or more that are ready and have estimated the samples: the leader, then those worth asking beside it.
     *
     * @param work all that the search has reported
     */
    List<Candidate> choose(List<Candidate> ready, double work);

    /** What a derived candidate is paid for each state that the search generates. */
    double share(Candidate derived);
}
