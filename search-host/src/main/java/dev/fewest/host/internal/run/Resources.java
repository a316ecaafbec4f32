package dev.fewest.host.internal.run;

import dev.fewest.host.internal.load.Plugins;
import dev.fewest.host.internal.table.TableStore;

/** What all the runs of one host share. */
record Resources(Plugins plugins, TableStore tables, MemoryPool memory, Cores cores, ParseTimes parseTimes) {}
