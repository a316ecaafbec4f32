package dev.fewest.app;

import dev.fewest.app.output.Output;
import dev.fewest.host.Cancellation;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * The shutdown hook. After Ctrl-C it stops the searches and holds the process open while they print what they know,
 * but not for ever. The JVM then exits with 130.
 */
final class Interruption implements Runnable {
    private static final int PATIENCE_SECONDS = 6;
    private static final int FAREWELL_MILLIS = 500;

    private final CountDownLatch ended = new CountDownLatch(1);
    private final Cancellation cancellation;
    private final Output output;

    Interruption(Cancellation cancellation, Output output) {
        this.cancellation = cancellation;
        this.output = output;
    }

    void runEnded() {
        ended.countDown();
    }

    @Override
    public void run() {
        cancellation.cancel();
        try {
            if (!ended.await(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                // On a thread of its own, since a full pipe may be what holds the run up.
                Thread farewell = new Thread(() -> output.error("the run did not stop when asked, and was abandoned"));
                farewell.start();
                farewell.join(FAREWELL_MILLIS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
