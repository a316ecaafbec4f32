package dev.fewest.spark;

import dev.fewest.api.InputException;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;

/** Tries a standalone master's port before Spark does, as Spark takes over a minute to give up. */
final class StandaloneMaster {
    static final String SCHEME = "spark://";

    private static final int CONNECT_MILLIS = 8000;
    private static final int HIGHEST_PORT = 65_535;

    private StandaloneMaster() {}

    /** Returns if any of the masters in {@code spark://HOST:PORT,HOST:PORT} takes a connection. */
    static void requireListening(String url) {
        String problem = "";
        for (String address : url.substring(SCHEME.length()).split(",", -1)) {
            try (Socket socket = new Socket()) {
                socket.connect(parse(address, url), CONNECT_MILLIS);
                return;
            } catch (IOException e) {
                problem = e instanceof UnknownHostException ? "no such host" : Waits.firstLine(e);
            }
        }
        throw unreachable(url, problem);
    }

    static InputException unreachable(String url, String why) {
        return new InputException("cannot reach the Spark master at " + url + " (" + why
                + "): check that it is running, and that --master has the address on its web page");
    }

    private static InetSocketAddress parse(String address, String url) {
        String complaint = "--master cannot be '" + url + "': write spark://HOST:PORT";
        try {
            URI uri = new URI(SCHEME + address);
            if (uri.getHost() == null || uri.getPort() < 0 || uri.getPort() > HIGHEST_PORT) {
                throw new InputException(complaint);
            }
            return new InetSocketAddress(uri.getHost(), uri.getPort());
        } catch (URISyntaxException e) {
            throw new InputException(complaint, e);
        }
    }
}
