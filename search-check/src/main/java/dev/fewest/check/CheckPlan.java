package dev.fewest.check;

import dev.fewest.api.InputException;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.check.internal.CommandLines;
import dev.fewest.check.internal.Setup;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How to run one of the {@link Checks}. Immutable; each {@code with} method returns a changed copy. */
public final class CheckPlan {
    private @Nullable Fewest host;
    private @Nullable Puzzle sameAs;
    private Request request = Request.defaults();
    private long seed = 1;
    private int cases = -1;
    private List<Problem> instances = List.of();
    private List<Puzzle> puzzles = List.of();
    private List<String> commandFlags = List.of();

    private CheckPlan() {}

    /** Seed 1, each check's own cases, and the plugins on the class path. */
    public static CheckPlan defaults() {
        return new CheckPlan();
    }

    /** Uses this host's plugins, memory and table cache. */
    public CheckPlan withHost(Fewest fewest) {
        return changed(copy -> copy.host = fewest);
    }

    /**
     * Takes from a request the options of an engine, encoder or heuristic, the threads, the time limit of each case, the
     * cancellation, and the one heuristic to check, whose table is then built however large it is.
     */
    public CheckPlan withRequest(Request settings) {
        return changed(copy -> copy.request = settings);
    }

    /** Draws the cases and the samples from this seed. */
    public CheckPlan withSeed(long value) {
        return changed(copy -> copy.seed = value);
    }

    /** Tries this many seeded cases: graphs for an engine, instances for a puzzle or a heuristic, shapes for an encoder. Below the 2,000 that are usual for an engine, its large problems shrink too. */
    public CheckPlan withCases(int count) {
        if (count < 1) {
            throw new InputException("--cases must be 1 or more, not " + count);
        }
        return changed(copy -> copy.cases = count);
    }

    /** Checks on these problems, in place of the check's own. */
    public CheckPlan withInstances(List<Problem> problems) {
        return changed(copy -> copy.instances = List.copyOf(problems));
    }

    /** Checks a heuristic or an encoder on these puzzles, which need not be registered, in place of all the host's. */
    public CheckPlan withPuzzles(List<? extends Puzzle> chosen) {
        return changed(copy -> copy.puzzles = List.copyOf(chosen));
    }

    /** Adds these words, such as {@code --plugins} and a path, to each command that reproduces a failure. */
    public CheckPlan withCommandFlags(List<String> words) {
        return changed(copy -> copy.commandFlags = List.copyOf(words));
    }

    /** Also checks that a puzzle has the same printed states, costs and goals as this other implementation of it. */
    public CheckPlan withSameAs(Puzzle other) {
        return changed(copy -> copy.sameAs = other);
    }

    Setup setup() {
        Fewest fewest = host == null ? Fewest.create() : host;
        return new Setup(fewest, request, seed, cases, instances, puzzles, sameAs, new CommandLines(commandFlags));
    }

    private CheckPlan changed(Consumer<CheckPlan> change) {
        CheckPlan copy = new CheckPlan();
        copy.host = host;
        copy.sameAs = sameAs;
        copy.request = request;
        copy.seed = seed;
        copy.cases = cases;
        copy.instances = instances;
        copy.puzzles = puzzles;
        copy.commandFlags = commandFlags;
        change.accept(copy);
        return copy;
    }
}
