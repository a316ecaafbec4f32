package dev.fewest.host.input;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** A stream that may stay silent for ever, such as standard input, made to give way to Ctrl-C. */
final class Pipe extends FilterInputStream {
    private final Waits waits;

    Pipe(InputStream stream, Waits waits) {
        super(stream);
        this.waits = waits;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        return waits.forInput(() -> in.read(buffer, offset, length));
    }
}
