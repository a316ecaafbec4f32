package dev.fewest.app.cli;

import dev.fewest.app.output.Output;
import dev.fewest.host.Cancellation;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/**
 * All that a run takes from its process, so that a test can stand in for that.
 *
 * @param folder the current folder
 * @param home the installation, whose {@code plugins} folder loads without a flag
 * @param descriptors a folder in which 0, 1 and 2 lead to the files behind the standard streams, where there is one
 * @param cancellation thrown by Ctrl-C
 */
public record Environment(
        Map<String, String> variables,
        Path folder,
        Optional<Path> home,
        Path descriptors,
        InputStream in,
        Output output,
        Cancellation cancellation) {}
