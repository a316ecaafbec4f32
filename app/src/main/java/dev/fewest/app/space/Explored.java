package dev.fewest.app.space;

import dev.fewest.api.Rules;
import dev.fewest.api.engine.Scope;
import dev.fewest.app.output.Boards;
import dev.fewest.app.output.DetailLines;
import dev.fewest.app.output.Exit;
import dev.fewest.app.output.Job;
import dev.fewest.app.output.Outcome;
import dev.fewest.app.output.Output;
import dev.fewest.app.output.Row;
import dev.fewest.app.output.Spelling;
import dev.fewest.app.output.Stops;
import dev.fewest.app.output.Text;
import dev.fewest.app.output.Tone;
import dev.fewest.app.report.Report;
import dev.fewest.host.Exploration;
import dev.fewest.host.Status;
import dev.fewest.host.input.Reading;
import java.util.List;
import java.util.Optional;

/** What became of an exploration. */
record Explored(Reading reading, Scope scope, Exploration exploration) implements Outcome {
    @Override
    public Exit exit() {
        return exploration.failure().map(Exit::of).orElse(Exit.OK);
    }

    @Override
    public List<String> notes() {
        return Outcome.notes(
                isCut() ? "It ends at --max-depth; there may be states beyond." : reason(), exploration.note());
    }

    @Override
    public boolean wasSearched() {
        return exploration.isComplete() || !exploration.layers().isEmpty();
    }

    /** Prints a page for people. */
    void print(Job job) {
        Output output = job.output();
        List<Long> layers = exploration.layers();
        if (layers.isEmpty() && exit().isFault()) {
            output.error(reason());
            return;
        }
        int depth = layers.size() - 1;
        String reach =
                " within " + Spelling.count(depth, "move") + (scope.isFromGoal() ? " of a goal" : " of the start");
        output.line(Text.of(exploration.failure().map(Tone::of).orElse(Tone.GOOD), status())
                .add(": ")
                .add(Tone.STRONG, Spelling.count(exploration.states(), "state"))
                .add(depth < 0 ? "" : reach));
        DetailLines.about(job, reading)
                .add("stopped", isCut() ? "at --max-depth; there may be states beyond" : reason())
                .add("note", exploration.note())
                .work(exploration.work());
        if (depth < 0) {
            return;
        }
        output.line("");
        Histogram.print(output, layers);
        List<int[]> farthest = exploration.farthest();
        output.line("");
        output.line(Text.of(Tone.STRONG, "farthest")
                .add(": " + (farthest.size() < layers.get(depth) ? farthest.size() + " of " : "") + "the "
                        + Spelling.count(layers.get(depth), "state") + " at distance " + depth));
        new Boards(job, exploration.problem()).states(farthest);
    }

    /** The fields of JSON and CSV. */
    Row row(Job job) {
        Rules rules = exploration.problem().rules();
        List<String> farthest =
                job.call(() -> exploration.farthest().stream().map(rules::print).toList());
        return job.row(reading)
                .put("from", scope.isFromGoal() ? "goal" : "start")
                .put("engine", exploration.work().engine())
                .put("status", status())
                .put("states", exploration.states())
                .putWords("layers", exploration.layers())
                .put("farthest", farthest)
                .putText("reason", reason())
                .putWork(exploration.work())
                .putText("note", exploration.note());
    }

    void addTo(Report report) {
        report.add(this, status(), (item, hasRoom) -> {
            item.put("layers", exploration.layers())
                    .put("fromGoal", scope.isFromGoal())
                    .put("whole", exploration.isComplete() && !isCut())
                    .put("frames", report.frames().of(exploration.problem(), exploration.farthest()));
            report.frames().addGoal(item, exploration.problem(), Optional.empty());
            Report.putWork(item, exploration.work());
        });
    }

    private String status() {
        return exploration.failure().map(Status::label).orElse("complete");
    }

    private String reason() {
        return Stops.explain(exploration.reason(), exploration.stopReason());
    }

    private boolean isCut() {
        return exploration.isComplete() && exploration.layers().size() > scope.maxDepth();
    }
}
