package dev.fewest.host.generate;

/** A state that an instance could start from, and its distance. */
@SuppressWarnings("ArrayRecordComponent") // Starts are never compared.
record Start(int[] state, long distance) {}
