package dev.fewest.check;

import java.util.Locale;

/** What the engines' answers to one problem add up to. */
public enum Verdict {
    /** Two optimal engines, or one and the expected distance, are conclusive and equal, and nothing contradicts them. */
    AGREE,
    /** Answers contradict each other or the expected distance, or one of them does not replay. */
    DISAGREE,
    /** Nothing is contradicted, but too few engines finished. */
    INCONCLUSIVE;

    /** The spelling in JSON and CSV. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
