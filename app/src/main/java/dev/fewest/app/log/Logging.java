package dev.fewest.app.log;

import dev.fewest.api.Plugin;
import dev.fewest.app.output.Output;
import dev.fewest.app.output.Text;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import org.slf4j.event.Level;

/** What is logged, and where. It is process-wide, as SLF4J is. */
public final class Logging {
    private static final List<String> OWN_PACKAGES = new CopyOnWriteArrayList<>(List.of("dev.fewest"));

    private static volatile boolean verbose;
    private static volatile @Nullable Output output;

    private Logging() {}

    /** Logs to the output from now on: warnings alone, or if {@code all}, details too. */
    public static void start(Output destination, boolean all) {
        System.setProperty("slf4j.provider", "dev.fewest.app.log.LazyLogback");
        System.setProperty("slf4j.internal.verbosity", "ERROR");
        output = destination;
        verbose = all;
    }

    /** Hears a plugin as well as Fewest itself. Of its libraries, only warnings are heard, and only if verbose. */
    public static void include(Plugin plugin) {
        String name = plugin.getClass().getPackageName();
        String prefix = name.isEmpty() ? plugin.getClass().getName() : name;
        if (!isOwn(prefix)) {
            OWN_PACKAGES.add(prefix);
        }
    }

    static boolean isEnabled(String logger, Level level) {
        return switch (level) {
            case ERROR, WARN -> verbose || isOwn(logger);
            case INFO, DEBUG -> verbose && isOwn(logger);
            case TRACE -> false;
        };
    }

    static boolean isVerbose() {
        return verbose;
    }

    static void print(String line) {
        Output destination = output;
        if (destination != null) {
            destination.aside(Text.of(line));
        }
    }

    private static boolean isOwn(String logger) {
        for (String prefix : OWN_PACKAGES) {
            if (logger.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }
}
