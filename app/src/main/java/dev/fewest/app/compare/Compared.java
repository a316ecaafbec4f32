package dev.fewest.app.compare;

import dev.fewest.app.output.Exit;
import dev.fewest.app.output.Outcome;
import dev.fewest.app.solve.Answer;
import dev.fewest.host.Fewest;
import dev.fewest.host.compare.Experiment;
import dev.fewest.host.compare.RunResults;
import dev.fewest.host.input.Reading;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * What became of one instance of an experiment.
 *
 * @param results empty if the instance could not be read
 * @param answers by the label of their run
 */
record Compared(Reading reading, Optional<RunResults> results, Map<String, Answer> answers) implements Outcome {
    static Compared of(Fewest fewest, Experiment experiment, Reading reading) {
        Optional<RunResults> results = reading.problem().map(experiment::solve);
        Map<String, Answer> answers = new LinkedHashMap<>();
        if (results.isPresent()) {
            results.get().byRun().forEach((run, result) -> answers.put(run, Answer.of(fewest, reading, result)));
        } else {
            experiment.runs().keySet().forEach(run -> answers.put(run, Answer.unread(reading)));
        }
        return new Compared(reading, results, answers);
    }

    /** What went wrong in a search is said of its run. */
    @Override
    public List<String> notes() {
        return Outcome.notes(reading.reason());
    }

    @Override
    public Exit exit() {
        return answers.keySet().stream().map(this::exit).reduce(Exit.OK, Exit::and);
    }

    Exit exit(String run) {
        return refutation(run).isPresent() ? Exit.MISMATCH : answer(run).exit();
    }

    /** How the run is wrong, and why it has no solution or stopped; empty if all is well. */
    String reason(String run) {
        return String.join(
                "; ", Outcome.notes(refutation(run).orElse(""), answer(run).remarks()));
    }

    private Answer answer(String run) {
        return Objects.requireNonNull(answers.get(run));
    }

    private Optional<String> refutation(String run) {
        return results.flatMap(all -> all.refutation(run));
    }
}
