package dev.fewest.app.check;

import dev.fewest.app.cli.Invocation;
import dev.fewest.app.output.Format;
import dev.fewest.app.output.RowWriter;
import dev.fewest.app.report.JunitFile;
import dev.fewest.app.report.Report;
import java.nio.file.Path;
import java.util.Optional;

/** Sends a cross-check's verdicts wherever the flags say: the exit code, standard output and files. */
final class Results implements AutoCloseable {
    private final Invocation call;
    private final Report report;
    private final boolean single;
    private final boolean listAll;
    private final CheckedText text;
    private final RowWriter rows;
    private final Optional<JunitFile> junit;

    /** Unless {@code listAll}, text leaves out the instances on which all is well. */
    Results(Invocation call, Report report, Optional<Path> junitPath, boolean single, boolean listAll) {
        this.call = call;
        this.report = report;
        this.single = single;
        this.listAll = listAll;
        text = new CheckedText(call.job());
        rows = call.rows();
        junit = junitPath.map(path -> new JunitFile(call.job(), path));
    }

    void add(Checked checked) {
        call.record(checked.exit());
        if (call.format() != Format.TEXT) {
            rows.write(checked.row(call.job()));
        } else if (single) {
            text.page(checked);
        } else {
            text.line(checked, listAll);
        }
        junit.ifPresent(file ->
                file.add(checked.reading(), checked.elapsed(), checked.exit(), checked.reasons(), checked.command()));
        report.comparison(checked.reading(), checked.exit(), checked.comparison());
    }

    void finish(boolean aFileWasUnread) {
        text.finish(listAll);
        junit.ifPresent(file -> file.finish(aFileWasUnread));
    }

    @Override
    public void close() {
        junit.ifPresent(JunitFile::close);
    }
}
