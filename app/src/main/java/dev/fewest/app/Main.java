package dev.fewest.app;

import dev.fewest.app.cli.Cli;
import dev.fewest.app.cli.Environment;
import dev.fewest.app.output.Output;
import dev.fewest.host.Cancellation;
import dev.fewest.host.Fewest;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The {@code fewest} program. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        // Whatever a plugin prints must stay out of the results.
        System.setOut(System.err);
        Map<String, String> variables = System.getenv();
        Cancellation cancellation = new Cancellation();
        Output output = new Output(
                Terminals.channel(new FileOutputStream(FileDescriptor.out), 1, variables),
                Terminals.channel(new FileOutputStream(FileDescriptor.err), 2, variables),
                cancellation);
        String home = System.getProperty("fewest.home");
        Environment environment = new Environment(
                variables,
                Path.of(""),
                home == null ? Optional.empty() : Optional.of(Path.of(home)),
                Path.of("/dev/fd"),
                new FileInputStream(FileDescriptor.in),
                output,
                cancellation);

        Interruption interruption = new Interruption(cancellation, output);
        Runtime.getRuntime().addShutdownHook(new Thread(interruption, "fewest-interruption"));
        int code;
        try {
            code = new Cli(new Commands(), Fewest.builder(), environment).run(List.of(arguments));
        } finally {
            interruption.runEnded();
        }
        System.exit(code);
    }
}
