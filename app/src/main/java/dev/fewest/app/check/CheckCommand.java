package dev.fewest.app.check;

import dev.fewest.api.Encoder;
import dev.fewest.api.InputException;
import dev.fewest.api.Plugin;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.app.cli.Command;
import dev.fewest.app.cli.Flag;
import dev.fewest.app.cli.Flags;
import dev.fewest.app.cli.Input;
import dev.fewest.app.cli.Invocation;
import dev.fewest.app.cli.Usage;
import dev.fewest.app.output.Exit;
import dev.fewest.check.CheckPlan;
import dev.fewest.check.CheckReport;
import dev.fewest.check.Checks;
import dev.fewest.host.Catalog;
import dev.fewest.host.Fewest;
import dev.fewest.host.PluginException;
import dev.fewest.host.Request;
import dev.fewest.host.input.Reading;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** {@code fewest check}. */
public final class CheckCommand implements Command {
    private static final List<String> KINDS = List.of("puzzle", "engine", "encoder", "heuristic");
    private static final Flag CASES = Flag.value(
            "cases",
            "N",
            "How many seeded cases: graphs for an engine, instances for a puzzle or a heuristic, shapes for an encoder.");
    private static final Flag SAME_AS = Flag.value(
            "same-as",
            "OTHER",
            "Another implementation of the puzzle, which must have the same printed states, costs and goals.");

    @Override
    public Usage usage() {
        return new Usage(
                        "(puzzle NAME [INSTANCE | --file FILE] | engine NAME | encoder NAME | heuristic NAME [--puzzle NAME [INSTANCE]])",
                        "Test that a plugin keeps the promises of the API.")
                .detail(
                        "A puzzle is checked on its examples and random instances under varied options, or on those that you"
                                + " give. A heuristic that needs a large table is checked only if it is named.")
                .keywords(KINDS.toArray(String[]::new))
                .flags(Flags.INPUT)
                .flags(Flags.PUZZLE, SAME_AS, CASES, Flags.SEED, Flags.HEURISTIC, Flags.FORMAT)
                .flags(Flags.THREADS, Flags.TIMEOUT, Flags.MAX_MEMORY, Flags.SET)
                .example("check puzzle lock")
                .example("check puzzle sliding \"4 1 2/5 0 3\" --goal snail")
                .example("check engine astar --cases 10000 --seed 7")
                .example("check encoder radix")
                .example("check heuristic manhattan --puzzle sliding");
    }

    @Override
    public int puzzleAt(List<String> operands) {
        return !operands.isEmpty() && operands.get(0).equals("puzzle") ? 1 : -1;
    }

    @Override
    public void run(Invocation call) {
        List<String> operands = call.operands();
        if (operands.isEmpty() || !KINDS.contains(operands.get(0))) {
            throw new InputException(
                    "say what to check: check puzzle NAME, check engine NAME, check encoder NAME or check heuristic NAME");
        }
        if (call.settings().isGiven(Flags.PUZZLE) && !operands.get(0).equals("heuristic")) {
            throw new InputException("--puzzle is for check heuristic: leave it out");
        }
        if (call.settings().isGiven(SAME_AS) && !operands.get(0).equals("puzzle")) {
            throw new InputException("--same-as is for check puzzle: leave it out");
        }
        Catalog catalog = call.fewest().catalog();
        CheckPlan plan = plan(call);
        CheckReport report = switch (operands.remove(0)) {
            case "puzzle" -> {
                Optional<Puzzle> other = call.settings().text(SAME_AS).map(catalog::puzzle);
                yield Checks.puzzle(
                        call.puzzle(), other.map(plan::withSameAs).orElse(plan).withInstances(instances(call)));
            }
            case "engine" -> Checks.engine(catalog.engine(name(call, catalog.engines())), plan);
            case "heuristic" -> checkHeuristic(call, plan);
            default -> checkEncoder(call, plan);
        };
        if (call.printsText()) {
            CheckPrinter.text(call.output(), report);
        } else {
            CheckPrinter.rows(call.rows(), call.output(), report);
        }
        call.output().record(report.passed() ? Exit.OK : report.failures().isEmpty() ? Exit.LIMIT : Exit.MISMATCH);
    }

    private static CheckPlan plan(Invocation call) {
        CheckPlan plan = CheckPlan.defaults()
                .withHost(call.fewest())
                .withRequest(request(call))
                .withSeed(call.settings().seed(1))
                .withCommandFlags(call.hostFlags());
        OptionalLong cases = call.settings().number(CASES, 1, Integer.MAX_VALUE);
        return cases.isPresent() ? plan.withCases((int) cases.getAsLong()) : plan;
    }

    /** A heuristic belongs to a puzzle, so one from the settings must not reach the check of an engine. */
    private static Request request(Invocation call) {
        Request asked = call.request();
        if (call.operands().get(0).equals("puzzle")) {
            return asked;
        }
        if (call.settings().isGiven(Flags.HEURISTIC)) {
            throw new InputException("--heuristic is for check puzzle: leave it out");
        }
        Request plain = Request.defaults()
                .withOptions(asked.options())
                .withThreads(asked.threads())
                .withCancellation(call.environment().cancellation());
        return asked.timeout().map(plain::withTimeout).orElse(plain);
    }

    /** Those that were given; or, if only options were, one that has them. */
    private static List<Problem> instances(Invocation call) {
        Input input = new Input(call);
        if (!input.isGiven()) {
            return call.puzzleOptions().asMap().isEmpty()
                    ? List.of()
                    : input.random().limit(1).toList();
        }
        List<Problem> problems = new ArrayList<>();
        input.each(1, Reading::orThrow, problems::add);
        if (problems.isEmpty()) {
            throw new InputException("there is no instance to check: mend the file, or leave out --file");
        }
        return problems;
    }

    private static String name(Invocation call, List<? extends Plugin> plugins) {
        call.allowOperands(1);
        if (call.settings().isGiven(Flags.FILE)) {
            throw new InputException(
                    "a --file is for check puzzle, or check heuristic with --puzzle: to try an engine on one, use crosscheck");
        }
        if (call.operands().isEmpty()) {
            throw new InputException(
                    plugins.isEmpty()
                            ? "check needs a name; see fewest list"
                            : "check needs a name: use one of "
                                    + plugins.stream().map(Plugin::name).collect(Collectors.joining(", ")));
        }
        return call.operands().get(0);
    }

    /** A registered provider, or else a puzzle's own heuristic, with that puzzle's other laws. */
    private static CheckReport checkHeuristic(Invocation call, CheckPlan plan) {
        Catalog catalog = call.fewest().catalog();
        boolean onOne = call.settings().isGiven(Flags.PUZZLE);
        String name =
                onOne && !call.operands().isEmpty() ? call.operands().remove(0) : name(call, catalog.heuristics());
        List<Problem> given = onOne ? instances(call) : List.of();
        List<Puzzle> puzzles = onOne ? List.of(call.puzzle()) : catalog.puzzles();
        // A puzzle's own heuristic keeps its name, as in a search.
        boolean provided = !onOne
                && catalog.heuristics().stream()
                        .anyMatch(provider -> provider.name().equals(name));
        Predicate<Puzzle> owns = puzzle -> (given.isEmpty() ? examples(call.fewest(), puzzle) : given)
                .stream()
                        .flatMap(problem -> problem.heuristics().stream())
                        .anyMatch(heuristic -> heuristic.name().equals(name));
        Optional<Puzzle> owner =
                provided ? Optional.empty() : puzzles.stream().filter(owns).findFirst();
        CheckPlan chosen = plan.withInstances(given);
        return owner.isPresent()
                ? Checks.puzzle(owner.get(), chosen.withRequest(call.request().withHeuristic(name)))
                : Checks.heuristic(catalog.heuristic(name), chosen.withPuzzles(puzzles));
    }

    /** A registered encoder, or else a puzzle's own, on the examples that have it. */
    private static CheckReport checkEncoder(Invocation call, CheckPlan plan) {
        Catalog catalog = call.fewest().catalog();
        String name = name(call, catalog.encoders());
        Predicate<Encoder> wanted = encoder -> encoder.name().equals(name);
        List<Problem> owners = catalog.encoders().stream().anyMatch(wanted)
                ? List.of()
                : catalog.puzzles().stream()
                        .flatMap(puzzle -> examples(call.fewest(), puzzle).stream())
                        .filter(problem -> problem.encoders().stream().anyMatch(wanted))
                        .toList();
        Encoder encoder = owners.stream()
                .flatMap(problem -> problem.encoders().stream())
                .filter(wanted)
                .findFirst()
                .orElseGet(() -> catalog.encoder(name));
        return Checks.encoder(encoder, plan.withInstances(owners));
    }

    private static List<Problem> examples(Fewest fewest, Puzzle puzzle) {
        try {
            return fewest.call(puzzle, puzzle::examples).stream()
                    .map(source -> fewest.problem(puzzle, source))
                    .toList();
        } catch (InputException | PluginException notTheEncodersFault) {
            return List.of();
        }
    }
}
