package dev.fewest.engines.internal.disk;

import java.nio.file.Path;

/** A finished file of sorted, distinct codes. */
record RunFile(Path file, RunSummary summary) {}
