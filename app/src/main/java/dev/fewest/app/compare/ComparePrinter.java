package dev.fewest.app.compare;

import dev.fewest.host.compare.Summary;

/** Prints an experiment in one format. One thread calls it at a time. */
interface ComparePrinter {
    void print(Compared compared);

    void finish(Summary summary);
}
