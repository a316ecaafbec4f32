package dev.fewest.app.input;

import dev.fewest.host.Cancellation;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** A stream that may stay silent for ever, such as standard input, made to give way to Ctrl-C. */
final class Pipe extends FilterInputStream {
    private final Cancellation cancellation;

    Pipe(InputStream stream, Cancellation cancellation) {
        super(stream);
        this.cancellation = cancellation;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        return Patience.read(() -> in.read(buffer, offset, length), cancellation);
    }
}
