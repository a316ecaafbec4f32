package dev.fewest.app.input;

import dev.fewest.api.Source;
import dev.fewest.app.cli.Invocation;
import dev.fewest.host.TextFiles;
import java.io.BufferedReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads the instances in files. */
final class InstanceReader {
    private final Invocation call;
    private final Consumer<Instance> instances;
    private long count;

    InstanceReader(Invocation call, Consumer<Instance> instances) {
        this.call = call;
        this.instances = instances;
    }

    long count() {
        return count;
    }

    void read(String name, @Nullable Path path) {
        Iterator<String> lines = (path == null
                        ? new BufferedReader(new java.io.InputStreamReader(
                                        call.environment().in(), StandardCharsets.UTF_8))
                                .lines()
                        : TextFiles.read(path).lines())
                .iterator();
        for (long line = 1; lines.hasNext(); line++) {
            instances.accept(new Instance(
                    Long.toString(++count),
                    Source.of(lines.next(), call.puzzleOptions()),
                    OptionalLong.empty(),
                    Optional.of(name),
                    OptionalLong.of(line),
                    Optional.empty()));
        }
    }
}
