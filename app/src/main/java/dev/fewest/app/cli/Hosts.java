package dev.fewest.app.cli;

import dev.fewest.api.InputException;
import dev.fewest.app.log.Logging;
import dev.fewest.app.output.Output;
import dev.fewest.app.output.Spelling;
import dev.fewest.host.Catalog;
import dev.fewest.host.Fewest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;
import org.slf4j.LoggerFactory;

/** Makes the host that a run's settings ask for. */
final class Hosts {
    private Hosts() {}

    /** Loads the plugins, and warns of those that are broken. */
    static Fewest load(Fewest.Builder builder, Settings settings, Environment environment) {
        if (environment.home().isPresent()) {
            Path installed = environment.home().get().resolve("plugins");
            if (Files.isDirectory(installed)) {
                builder.bundledPlugins(installed);
            }
        }
        for (Setting plugins : settings.all(Flags.PLUGINS)) {
            if (!Files.exists(plugins.path())) {
                throw new InputException(plugins.origin() + " names " + plugins.text()
                        + ", which does not exist: give a jar or a folder of jars");
            }
            builder.plugins(plugins.path());
        }
        for (Setting cache : settings.all(Flags.CACHE)) {
            builder.cache(cache.path());
        }
        for (Setting limit : settings.all(Flags.CACHE_LIMIT)) {
            builder.cacheLimit(limit.bytes(true));
        }
        Fewest fewest = builder.build();
        Set<String> warnings = new LinkedHashSet<>();
        for (Catalog.Entry entry : fewest.catalog().entries()) {
            if (entry.plugin().isPresent()) {
                Logging.include(entry.plugin().get());
                if (!entry.isBundled()) {
                    LoggerFactory.getLogger(Hosts.class).debug("Loaded {} from {}", entry.name(), entry.source());
                }
            } else {
                warnings.add(complaint(entry));
            }
        }
        for (String warning : warnings) {
            environment.output().warn(warning);
        }
        return fewest;
    }

    /** An error that names the jar itself, as for a name that two jars claim, gives both the same line. */
    private static String complaint(Catalog.Entry entry) {
        String error = entry.error().orElse("it did not load");
        String origin = error.contains(entry.source()) ? "" : " (" + entry.source() + ")";
        String subject =
                entry.kind().isEmpty() ? entry.source() : entry.kind().get().label() + " " + entry.name() + origin;
        return subject + " cannot be used: " + error;
    }

    /** The host with the memory that {@code --max-memory} asks for, or as near as the heap allows. */
    static Fewest limited(Fewest fewest, Settings settings, Output output) {
        if (settings.all(Flags.MAX_MEMORY).isEmpty()) {
            return fewest;
        }
        long wanted = settings.all(Flags.MAX_MEMORY).get(0).bytes(false);
        Fewest limited = fewest.withMaxMemory(wanted);
        if (limited.maxMemory() < wanted) {
            long heapMegabytes = (wanted >> 20) * 5 / 4 + 64;
            output.warn("--max-memory " + Spelling.bytes(wanted)
                    + " is more than the Java heap can hold, so searches get " + Spelling.bytes(limited.maxMemory())
                    + "; for more, set FEWEST_JAVA_OPTS=-Xmx" + heapMegabytes + "m");
        }
        return limited;
    }
}
