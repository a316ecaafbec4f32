package dev.fewest.app.analyze;

import dev.fewest.api.InputException;
import dev.fewest.api.Problem;
import dev.fewest.api.kit.DistanceTable;
import dev.fewest.app.output.CsvWriter;
import dev.fewest.app.output.DraftFile;
import dev.fewest.app.output.Job;
import dev.fewest.app.output.Row;
import dev.fewest.app.output.RowWriter;
import dev.fewest.host.PluginException;
import dev.fewest.host.input.Reading;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The file of {@code --export}, without which it does nothing. It never holds a part of a level. */
final class Export implements AutoCloseable {
    private final Job job;
    private final @Nullable DraftFile file;
    private final RowWriter rows;
    private boolean written;
    private boolean cutShort;

    Export(Job job, Optional<Path> path) {
        this.job = job;
        DraftFile draft = path.isEmpty() ? null : new DraftFile(path.get(), "export", "csv");
        file = draft;
        rows = draft == null ? row -> {} : new CsvWriter(draft::append, false);
    }

    boolean isWanted() {
        return file != null;
    }

    void add(Reading reading, Optional<DistanceTable> table) {
        if (file == null || cutShort || table.isEmpty()) {
            return;
        }
        try {
            cutShort = !job.fewest()
                    .call(job.puzzle(), () -> write(reading.instance().id(), table.get()));
            written = true;
        } catch (PluginException | InputException failure) {
            job.output().fail(String.valueOf(failure.getMessage()));
            cutShort = true;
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

    void finish() {
        if (file != null && written && !cutShort) {
            file.commit(job.output());
        } else if (file != null) {
            job.output()
                    .warn("--export wrote nothing, as " + (cutShort ? "it was cut short" : "no level was finished"));
        }
    }

    @Override
    public void close() {
        if (file != null) {
            file.close();
        }
    }
}
