package dev.fewest.app.analyze;

import dev.fewest.api.Problem;
import dev.fewest.api.kit.DistanceTable;
import dev.fewest.app.output.CsvWriter;
import dev.fewest.app.output.DraftFile;
import dev.fewest.app.output.Job;
import dev.fewest.app.output.Printer;
import dev.fewest.app.output.Row;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** The file of {@code --export}. It never holds a part of a level. */
final class Export implements Printer<AnalyzedLevel>, AutoCloseable {
    private final Job job;
    private final DraftFile file;
    private final CsvWriter rows;
    private boolean written;
    private boolean cutShort;

    Export(Job job, Path path) {
        this.job = job;
        file = new DraftFile(path, "export", "csv");
        rows = new CsvWriter(file::append, false);
    }

    @Override
    public void print(AnalyzedLevel level) {
        if (!cutShort && level.table().isPresent()) {
            String id = level.reading().instance().id();
            cutShort = !job.attempt(() -> write(id, level.table().get())).orElse(false);
            written = true;
        }
    }

    /** Returns whether it came to the table's end before Ctrl-C. */
    private boolean write(String id, DistanceTable table) {
        Problem problem = table.problem();
        for (int index = 0; index < table.size(); index++) {
            if (job.output().isCancelled()) {
                return false;
            }
            int[] state = index == 0 ? problem.start() : table.state(index);
            List<String> best = Arrays.stream(table.bestMoves(state))
                    .mapToObj(move -> problem.rules().moveName(state, move))
                    .toList();
            rows.write(new Row()
                    .put("id", id)
                    .put("state", problem.rules().print(state))
                    .put("distance", problem.costScale().toUser(table.distance(index)))
                    .putWords("bestMoves", best));
        }
        return true;
    }

    @Override
    public void finish() {
        if (written && !cutShort) {
            file.commit(job.output());
        } else {
            job.output()
                    .warn("--export wrote nothing, as " + (cutShort ? "it was cut short" : "no level was finished"));
        }
    }

    @Override
    public void close() {
        file.close();
    }
}
