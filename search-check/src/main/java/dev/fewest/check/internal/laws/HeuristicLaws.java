package dev.fewest.check.internal.laws;

import static dev.fewest.check.internal.laws.Broken.require;

import dev.fewest.api.Codec;
import dev.fewest.api.Encoder;
import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.HeuristicProvider;
import dev.fewest.api.Options;
import dev.fewest.api.table.GrowingHeuristic;
import dev.fewest.api.table.GrowingTable;
import dev.fewest.api.table.Tables;
import dev.fewest.check.internal.Law;
import dev.fewest.check.internal.StateGraph;
import dev.fewest.host.Request;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The laws of one heuristic. */
final class HeuristicLaws {
    private static final long LEAST_WORK = 1 << 15;
    private static final long BRIEF_WORK = 1 << 19;
    private static final long MOST_WORK = 1 << 23;
    private static final int GROWTH = 16;

    private final Trial trial;
    private final StateGraph space;
    private final String name;
    private Heuristic heuristic;

    HeuristicLaws(Trial trial, String name, Heuristic heuristic) {
        this.name = name;
        this.trial = trial;
        this.heuristic = heuristic;
        space = trial.space;
    }

    static void check(Trial trial, HeuristicProvider provider, Options options) {
        trial.make(Law.RUNS, () -> provider.bind(trial.problem, options))
                .ifPresent(heuristic -> new HeuristicLaws(trial, provider.name(), heuristic).check());
    }

    static void names(Trial trial) {
        List<Heuristic> heuristics = trial.problem.heuristics();
        trial.each(Law.HEURISTIC_NAMES, heuristics.isEmpty() ? List.of() : List.of(0), (number, state) -> {
            Set<String> taken = new HashSet<>(Set.of(Request.NO_HEURISTIC, ""));
            for (Heuristic heuristic : heuristics) {
                require(taken.add(heuristic.name()), () -> "the name '" + heuristic.name() + "' is taken");
            }
        });
    }

    void check() {
        Optional<Estimator> earlier = toGoal();
        for (long work = LEAST_WORK; earlier.isPresent() && mayGrowBy(work); work *= GROWTH) {
            if (grows(work)) {
                earlier = admissible(Law.GROWTH, earlier.get(), new long[space.size()]) ? toGoal() : Optional.empty();
                trial.findings.note(
                        name
                                + " grows, and was checked at each size; not covered: the tables of a search that takes over a second or so");
            }
        }
        fromStart();
    }

    /** A brief trial stops early, once there is a table to check. */
    private boolean mayGrowBy(long work) {
        return work <= MOST_WORK
                && (work <= BRIEF_WORK || !trial.isBrief() || !heuristic.isReady(trial.context.tables()));
    }

    private boolean grows(long work) {
        if (!(heuristic instanceof GrowingHeuristic growing)) {
            return false;
        }
        heuristic = trial.make(Law.GROWTH, () -> Optional.of(growing.with(grown(growing, work))))
                .orElse(growing);
        return !heuristic.equals(growing);
    }

    /** Problems with the same rules and goals share each size, as searches do. */
    private GrowingTable grown(GrowingHeuristic growing, long work) {
        Tables tables = trial.context.tables();
        GrowingTable table = growing.table();
        return tables.shared(
                List.of(growing.key(), work),
                GrowingTable.class,
                () -> table.workToGrow(tables) > work
                        ? table
                        : table.grown(growing.problem(), (double) work, tables, trial.context)
                                .orElse(table));
    }

    /** Tries the heuristic at its present size, and gives its estimator if that is admissible. */
    private Optional<Estimator> toGoal() {
        Tables tables = trial.context.tables();
        long[] estimates = new long[space.size()];
        Optional<Estimator> sound = trial.make(Law.ADMISSIBLE, () -> Optional.of(heuristic.toGoal(tables)))
                .filter(estimator -> admissible(Law.ADMISSIBLE, estimator, estimates));
        sound.ifPresent(estimator -> {
            consistent(Law.CONSISTENT, estimates);
            ThreadLaw.check(trial, name, () -> heuristic.toGoal(tables)::estimate);
            trial.make(Law.KERNEL, () -> heuristic.kernel(tables))
                    .ifPresent(kernel -> new KernelLaw(trial, name, kernel, estimator)
                            .check(heuristic.kernel(tables).orElseThrow()));
            onCodes(estimator, estimates);
            trial.problem.canonical().ifPresent(canonical -> atTwins(estimator, canonical));
            new Climb(trial, name, estimator, heuristic.isConsistent()).fromGoals();
        });
        return sound;
    }

    private void fromStart() {
        trial.make(Law.FROM_START, () -> heuristic.fromStart(trial.problem.start()))
                .ifPresent(estimator -> {
                    long[] estimates = new long[space.size()];
                    if (admissible(Law.FROM_START, estimator, estimates)) {
                        consistent(Law.FROM_START, estimates);
                        onCodes(estimator, estimates);
                        new Climb(trial, name, estimator, heuristic.isConsistent()).fromStart();
                    }
                });
    }

    /** Fills in the estimates, and compares them with the costs of real paths. */
    private boolean admissible(Law law, Estimator estimator, long[] estimates) {
        return trial.each(law, trial.known, (number, state) -> {
            long cost = law == Law.FROM_START ? space.fromStart(number) : space.toGoal(number);
            estimates[number] = estimator.estimate(state);
            if (estimates[number] < 0 || estimates[number] > cost) {
                throw Broken.tooHigh(law, state, name, estimates[number], cost);
            }
        });
    }

    /** Engines ask for the estimate of a state's twin, which the start may not reach. */
    private void atTwins(Estimator estimator, UnaryOperator<int[]> canonical) {
        trial.each(Law.SYMMETRY, (number, state) -> {
            int[] twin = canonical.apply(state.clone());
            long estimate = estimator.estimate(twin);
            if (estimate > space.toGoal(number)) {
                String where = "at its twin " + trial.print(twin) + ", ";
                throw Broken.tooHigh(Law.SYMMETRY, state, where + name, estimate, space.toGoal(number));
            }
        });
    }

    private void consistent(Law law, long[] estimates) {
        if (!heuristic.isConsistent()) {
            return;
        }
        trial.each(law, trial.known.stream().filter(space::isExpanded).toList(), (number, state) -> {
            for (StateGraph.Link link : space.leaving(number)) {
                long before = estimates[law == Law.FROM_START ? link.to() : number];
                long after = estimates[law == Law.FROM_START ? number : link.to()];
                require(
                        before - link.cost() <= after,
                        () -> name + " estimates " + Broken.spell(estimates[number]) + " here and "
                                + Broken.spell(estimates[link.to()]) + " at " + trial.print(space.state(link.to()))
                                + ", after a move that costs " + link.cost());
            }
        });
    }

    private void onCodes(Estimator estimator, long[] estimates) {
        onCodes(estimator, estimates, Codec.packed(trial.problem.rules().shape()), "bits");
        for (Encoder encoder : trial.problem.encoders()) {
            trial.make(Law.EXACT, () -> encoder.bind(trial.problem, Options.none()))
                    .ifPresent(codec -> onCodes(estimator, estimates, codec, encoder.name()));
        }
    }

    private void onCodes(Estimator estimator, long[] estimates, Codec codec, String encoder) {
        if (codec.words() != 1) {
            return;
        }
        long[] code = new long[1];
        trial.make(Law.ON_CODES, () -> estimator.onCodes(codec)).ifPresent(tuned -> {
            List<Integer> coded =
                    trial.known.stream().filter(space::isConnected).toList();
            trial.each(Law.ON_CODES, coded, (number, state) -> {
                codec.encode(state, code, 0);
                long estimate = tuned.applyAsLong(code[0]);
                require(
                        estimate == estimates[number],
                        () -> name + " estimates " + Broken.spell(estimates[number]) + " from the state, but "
                                + Broken.spell(estimate) + " from its code in " + encoder);
            });
        });
    }
}
