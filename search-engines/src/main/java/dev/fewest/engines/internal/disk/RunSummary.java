package dev.fewest.engines.internal.disk;

/** What a whole run holds, by which it is recognised when it is read back. */
record RunSummary(long count, long fingerprint) {}
