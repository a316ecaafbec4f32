package dev.fewest.psvn;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import java.util.List;

/** A rule, with its dashes left out. A goal is one that has only a left side. */
record Production(Token first, String label, long cost, List<Term> left, List<Term> right) {
    /** An error that goes on from the rule's name. */
    InputException refusal(String predicate) {
        return first.fault("the rule " + Excerpt.quoted(label) + " " + predicate);
    }
}
