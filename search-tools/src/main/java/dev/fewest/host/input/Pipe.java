package dev.fewest.host.input;

import dev.fewest.api.limit.SearchStopped;
import dev.fewest.api.limit.StopReason;
import dev.fewest.host.Request;
import dev.fewest.host.internal.run.Watchdog;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeoutException;

/** A stream that may stay silent for ever, such as standard input, made to give way to Ctrl-C. */
final class Pipe extends FilterInputStream {
    private final Request request;

    Pipe(InputStream stream, Request request) {
        super(stream);
        this.request = request;
    }

    /** Waits for input until the run is cancelled. */
    static <T> T await(Request request, Callable<T> input) throws IOException {
        try {
            return Watchdog.await(input, Duration.ZERO, () -> {
                requireRunning(request);
                return false;
            });
        } catch (TimeoutException neverOverdue) {
            throw new IOException(neverOverdue);
        }
    }

    static void requireRunning(Request request) {
        if (request.isCancelled()) {
            throw new SearchStopped(StopReason.CANCELLED, "the run was cancelled");
        }
    }

    @Override
    public int read() throws IOException {
        return await(request, in::read);
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        return await(request, () -> in.read(buffer, offset, length));
    }
}
