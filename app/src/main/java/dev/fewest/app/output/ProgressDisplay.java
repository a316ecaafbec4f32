package dev.fewest.app.output;

import dev.fewest.host.Progress;

/** Shows on a terminal's standard error how a run is going, once it has lasted a second. */
public final class ProgressDisplay implements AutoCloseable {
    public ProgressDisplay(Output output) {}

    /** Takes the latest news of a search. */
    public void searching(Progress progress) {}

    /** Counts one more finished piece of work, such as an instance of a batch. */
    public void finishedOne() {}

    /** Says how many pieces there are, where that is known. */
    public void expect(long pieces) {}

    @Override
    public void close() {}
}
