package dev.fewest.twisty;

import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Scope;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import dev.fewest.host.input.InstanceReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The puzzle under some options, for tests. In the text of a file, a tilde ends a line. */
record Twisty(Options options) {
    static final Fewest FEWEST = Fewest.create();
    static final Path EXAMPLES = Path.of("../../examples");

    static Twisty of(String rules) {
        return new Twisty(Options.none().withFile("rules", "rules", rules.replace('~', '\n')));
    }

    static Twisty example(String name) {
        return of(text(EXAMPLES.resolve(name)));
    }

    static String text(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Twisty with(String option, String value) {
        return new Twisty(options.with(option, value));
    }

    Twisty withGoal(String goal) {
        return new Twisty(options.withFile("goal", "goal", goal.replace('~', '\n')));
    }

    Problem problem(String instance) {
        return FEWEST.problem("twisty", instance.replace('~', '\n'), options);
    }

    List<Problem> problemsIn(String file) {
        InstanceReader reader =
                InstanceReader.of(FEWEST, FEWEST.catalog().puzzle("twisty")).options(options);
        List<Problem> problems = new ArrayList<>();
        reader.read(
                new ByteArrayInputStream(file.replace('~', '\n').getBytes(StandardCharsets.UTF_8)),
                "file",
                instance -> problems.add(reader.parse(instance).orThrow()));
        return problems;
    }

    String state(String instance) {
        Problem problem = problem(instance);
        return problem.rules().print(problem.start());
    }

    long distance(String instance) {
        return FEWEST.solve(problem(instance)).distance().orElseThrow();
    }

    List<Long> layers(int depth) {
        return layers(problem("solved"), depth);
    }

    static List<Long> layers(Problem problem, int depth) {
        return FEWEST.explore(problem, Scope.fromStart().withMaxDepth(depth), Request.defaults())
                .layers();
    }
}
