package dev.fewest.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Compiles users' code against an installation, and the libraries that a plugin's build would bring. */
final class Javac {
    private static final Pattern BUILD_LIBRARY =
            Pattern.compile("(auto-service-annotations|junit|opentest4j|apiguardian|assertj|test-classes).*");

    private Javac() {}

    static String classPath(Path installation) throws IOException {
        try (Stream<Path> installed = Files.list(installation.resolve("lib"))) {
            Stream<Path> others = Stream.of(
                            System.getProperty("java.class.path").split(File.pathSeparator))
                    .map(Path::of)
                    .filter(entry -> BUILD_LIBRARY
                            .matcher(entry.getFileName().toString())
                            .matches());
            return Stream.concat(installed, others).map(Path::toString).collect(Collectors.joining(File.pathSeparator));
        }
    }

    static void compile(List<Path> sources, Path classes, Path installation) throws IOException {
        List<String> arguments = new ArrayList<>(
                List.of("-proc:none", "-encoding", "UTF-8", "-d", classes.toString(), "-cp", classPath(installation)));
        sources.forEach(source -> arguments.add(source.toString()));
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        int exit = ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments.toArray(String[]::new));
        assertThat(exit).as("javac's exit code, after:%n%s", messages).isZero();
    }
}
