package dev.fewest.app.cli;

import dev.fewest.app.output.Outcome;
import dev.fewest.app.output.Printer;
import dev.fewest.app.report.JunitFile;
import dev.fewest.app.report.Report;
import dev.fewest.host.input.Reading;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs a job on each instance, and sends what comes of it to the exit code, the printers, the report and JUnit's file. */
public final class Results<T extends Outcome> {
    private final Invocation call;
    private final List<Printer<T>> printers = new ArrayList<>();
    private @Nullable Function<Report, Printer<T>> reporter;

    public Results(Invocation call, Printer<T> printer) {
        this.call = call;
        printers.add(printer);
    }

    /** Adds a printer, after the others. */
    public Results<T> and(Printer<T> printer) {
        printers.add(printer);
        return this;
    }

    /** Says how to fill the page of {@code --report}, if one is asked for. */
    public Results<T> reportedBy(Function<Report, Printer<T>> printerOfReport) {
        reporter = printerOfReport;
        return this;
    }

    /** Runs the job on so many threads. */
    public void run(Input input, int threads, Function<Reading, T> job) {
        try (Report report = call.openReport();
                JunitFile junit = openJunit()) {
            if (report != null) {
                printers.add(Objects.requireNonNull(reporter).apply(report));
            }
            input.each(threads, job, outcome -> {
                call.output().record(outcome.exit());
                for (Printer<T> printer : printers) {
                    printer.print(outcome);
                }
                if (junit != null) {
                    junit.add(outcome);
                }
            });
            for (Printer<T> printer : printers) {
                printer.finish();
            }
            if (junit != null) {
                junit.finish(input.hasUnreadFile());
            }
            if (report != null) {
                report.finish(input.isCutShort());
            }
        }
    }

    private @Nullable JunitFile openJunit() {
        Optional<Path> path = call.resultFile(Flags.JUNIT);
        return path.isEmpty() ? null : new JunitFile(call.job(), path.get());
    }
}
