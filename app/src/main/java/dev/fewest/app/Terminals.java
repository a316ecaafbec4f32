package dev.fewest.app;

import dev.fewest.app.output.Output;
import java.io.Console;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** Tells terminals from pipes and files. */
final class Terminals {
    private Terminals() {}

    /** The stream with this file descriptor, and what it can show. */
    static Output.Channel channel(OutputStream stream, int descriptor, Map<String, String> variables) {
        boolean terminal = isTerminal(descriptor);
        boolean dumb = variables.getOrDefault("TERM", "").equals("dumb");
        boolean colour =
                terminal && !dumb && variables.getOrDefault("NO_COLOR", "").isEmpty();
        // Standard error counts as a terminal only if it can redraw a line.
        return new Output.Channel(stream, terminal && !(dumb && descriptor == 2), colour);
    }

    private static boolean isTerminal(int descriptor) {
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty") || device.equals("/dev/console");
        } catch (IOException | UnsupportedOperationException notLinux) {
            return hasConsole();
        }
    }

    /** Whether both standard input and standard output are terminals, which is all that Java itself can tell. */
    private static boolean hasConsole() {
        Optional<Console> console = Optional.ofNullable(System.console());
        try {
            return console.isPresent()
                    && (Boolean) Console.class.getMethod("isTerminal").invoke(console.get());
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
    }
}
