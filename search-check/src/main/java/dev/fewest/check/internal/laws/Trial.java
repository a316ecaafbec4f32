package dev.fewest.check.internal.laws;

import dev.fewest.api.Problem;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.check.internal.Findings;
import dev.fewest.check.internal.Law;
import dev.fewest.check.internal.space.StateGraph;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** One instance under test: its states, smallest first, and the means to try a law on them. */
final class Trial {
    private static final int SAMPLE = 10_000;
    private static final int FEWEST_COSTLY = 50;
    private static final Duration PATIENCE = Duration.ofSeconds(1);

    /** A law at one state. It throws {@link Broken}. */
    @FunctionalInterface
    interface Test {
        void at(int number, int[] state);
    }

    private final Problem problem;
    private final StateGraph space;
    private SearchContext context;
    private final RandomGenerator random;
    private final Findings findings;
    private final Consumer<Broken> broken;
    private final List<Integer> known;
    private final List<Integer> subjects;

    Trial(
            Problem problem,
            StateGraph space,
            SearchContext context,
            RandomGenerator random,
            Findings findings,
            Consumer<Broken> broken) {
        this.problem = problem;
        this.space = space;
        this.context = context;
        this.random = random;
        this.findings = findings;
        this.broken = broken;
        known = IntStream.range(0, space.size())
                .boxed()
                .sorted(Comparator.comparingLong(space::toGoal))
                .toList();
        List<Integer> expanded = known.stream().filter(space::isExpanded).toList();
        subjects = space.isWhole() ? expanded : sample(expanded, SAMPLE);
    }

    Problem problem() {
        return problem;
    }

    StateGraph space() {
        return space;
    }

    SearchContext context() {
        return context;
    }

    /** Goes on within another run of the host. */
    Trial within(SearchContext next) {
        context = next;
        return this;
    }

    RandomGenerator random() {
        return random;
    }

    /** Every state that was seen, nearest to a goal first. */
    List<Integer> known() {
        return known;
    }

    /** The states whose moves were vetted: all, or a sample if the space is not whole. */
    List<Integer> subjects() {
        return subjects;
    }

    /** About {@code size} of the states, in order: the first few, the last few, and a seeded choice of the rest. */
    List<Integer> sample(List<Integer> states, int size) {
        double share = size / 2.0 / states.size();
        return states.size() <= size
                ? states
                : IntStream.range(0, states.size())
                        .filter(at -> at < size / 4 || at >= states.size() - size / 4 || random.nextDouble() < share)
                        .mapToObj(states::get)
                        .toList();
    }

    /** Tries a law on the subjects, and tells whether it held. */
    boolean each(Law law, Test test) {
        return each(law, subjects, test);
    }

    boolean each(Law law, List<Integer> states, Test test) {
        return run(law, states, test, tried -> true);
    }

    /** Tries a law that may be slow, such as one that parses, on as much of a sample as takes about a second. */
    boolean some(Law law, int most, Test test) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        return run(
                law, sample(subjects, most), test, tried -> tried < FEWEST_COSTLY || System.nanoTime() - deadline < 0);
    }

    /** Tries a law, or makes what its test needs, with no state in view. It is empty if that failed. */
    <T> Optional<T> once(Law law, Supplier<Optional<T>> code) {
        try {
            return code.get();
        } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError thrown) {
            broken.accept(Broken.by(thrown, law, null));
            return Optional.empty();
        }
    }

    String print(int[] state) {
        return problem.rules().print(state);
    }

    String name(int[] state, int move) {
        return problem.rules().moveName(state, move);
    }

    private boolean run(Law law, List<Integer> states, Test test, IntPredicate goOn) {
        int tried = 0;
        try {
            for (; tried < states.size() && goOn.test(tried); tried++) {
                context.checkpoint();
                int number = states.get(tried);
                int[] state = space.state(number);
                test.at(number, state);
                VettedMoves.requireUntouched(space.state(number), state, "the code behind the law " + law.label());
            }
            return true;
        } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError thrown) {
            broken.accept(Broken.by(thrown, law, space.state(states.get(tried))));
            return false;
        } finally {
            findings.tried(law, tried);
        }
    }
}
