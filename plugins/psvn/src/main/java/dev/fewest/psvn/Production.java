package dev.fewest.psvn;

import java.util.List;

/** A rule, with its dashes left out. A goal is one that has only a left side. */
record Production(int line, String label, long cost, List<Term> left, List<Term> right) {}
