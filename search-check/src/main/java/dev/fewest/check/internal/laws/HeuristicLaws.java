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
import dev.fewest.check.internal.space.StateGraph;
import dev.fewest.host.Request;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntToLongFunction;
import java.util.function.Predicate;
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
        space = trial.space();
    }

    static void check(Trial trial, HeuristicProvider provider, Options options) {
        trial.once(Law.RUNS, () -> provider.bind(trial.problem(), options))
                .ifPresent(heuristic -> new HeuristicLaws(trial, provider.name(), heuristic).check());
    }

    static void names(Trial trial) {
        List<Heuristic> heuristics = trial.problem().heuristics();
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
                earlier = staysAdmissible(earlier.get()) ? toGoal() : Optional.empty();
                trial.note(
                        name
                                + " grows, and was checked at each size; not covered: the tables of a search that takes over a second or so");
            }
        }
        fromStart();
    }

    /** A brief trial stops early, once there is a table to check. */
    private boolean mayGrowBy(long work) {
        return work <= MOST_WORK
                && (work <= BRIEF_WORK
                        || !trial.isBrief()
                        || !heuristic.isReady(trial.context().tables()));
    }

    private boolean grows(long work) {
        if (!(heuristic instanceof GrowingHeuristic growing)) {
            return false;
        }
        heuristic = trial.once(Law.GROWTH, () -> Optional.of(growing.with(grown(growing, work))))
                .orElse(growing);
        return !heuristic.equals(growing);
    }

    /** Problems with the same rules and goals share each size, as searches do. */
    private GrowingTable grown(GrowingHeuristic growing, long work) {
        Tables tables = trial.context().tables();
        GrowingTable table = growing.table();
        return tables.shared(
                List.of(growing.key(), work),
                GrowingTable.class,
                () -> table.workToGrow(tables) > work
                        ? table
                        : table.grown(growing.problem(), (double) work, tables, trial.context())
                                .orElse(table));
    }

    private boolean staysAdmissible(Estimator earlier) {
        return admissible(Law.GROWTH, earlier, new long[space.size()], space::toGoal, "to a goal");
    }

    /** Tries the heuristic at its present size, and gives its estimator if that is admissible. */
    private Optional<Estimator> toGoal() {
        Tables tables = trial.context().tables();
        long[] estimates = new long[space.size()];
        Optional<Estimator> sound = trial.once(Law.ADMISSIBLE, () -> Optional.of(heuristic.toGoal(tables)))
                .filter(estimator -> admissible(Law.ADMISSIBLE, estimator, estimates, space::toGoal, "to a goal"));
        sound.ifPresent(estimator -> {
            consistent(Law.CONSISTENT, estimates, link -> exceeds(estimates[link.from()], estimates[link.to()], link));
            ThreadLaw.check(trial, name, () -> heuristic.toGoal(tables)::estimate);
            trial.once(Law.KERNEL, () -> heuristic.kernel(tables))
                    .ifPresent(kernel -> new KernelLaw(trial, name, kernel, estimator).check());
            onCodes(estimator, estimates);
            trial.problem().canonical().ifPresent(canonical -> atTwins(estimator, canonical));
            new Climb(trial, name, estimator, heuristic.isConsistent()).fromGoals();
        });
        return sound;
    }

    private void fromStart() {
        trial.once(Law.FROM_START, () -> heuristic.fromStart(trial.problem().start()))
                .ifPresent(estimator -> {
                    long[] estimates = new long[space.size()];
                    if (admissible(Law.FROM_START, estimator, estimates, space::fromStart, "from the start")) {
                        consistent(
                                Law.FROM_START,
                                estimates,
                                link -> exceeds(estimates[link.to()], estimates[link.from()], link));
                        onCodes(estimator, estimates);
                        new Climb(trial, name, estimator, heuristic.isConsistent()).fromStart();
                    }
                });
    }

    /** Fills in the estimates, and compares them with the costs of real paths. */
    private boolean admissible(Law law, Estimator estimator, long[] estimates, IntToLongFunction costs, String way) {
        return trial.each(law, trial.known(), (number, state) -> {
            long estimate = estimator.estimate(state);
            long cost = costs.applyAsLong(number);
            estimates[number] = estimate;
            require(estimate >= 0 && estimate <= cost, () -> tooHigh(name, estimate, way, cost));
        });
    }

    static String tooHigh(String name, long estimate, String way, long cost) {
        return name + " estimates " + spell(estimate) + (estimate < 0 ? "" : ", but a path " + way + " costs " + cost);
    }

    /** Engines ask for the estimate of a state's twin, which the start may not reach. */
    private void atTwins(Estimator estimator, UnaryOperator<int[]> canonical) {
        trial.each(Law.SYMMETRY, (number, state) -> {
            int[] twin = canonical.apply(state.clone());
            long estimate = estimator.estimate(twin);
            require(
                    estimate <= space.toGoal(number),
                    () -> "at its twin " + trial.print(twin) + ", "
                            + tooHigh(name, estimate, "to a goal", space.toGoal(number)));
        });
    }

    private void consistent(Law law, long[] estimates, Predicate<StateGraph.Link> jumps) {
        if (!heuristic.isConsistent()) {
            return;
        }
        trial.each(law, trial.known().stream().filter(space::isExpanded).toList(), (number, state) -> {
            for (StateGraph.Link link : space.leaving(number)) {
                require(
                        !jumps.test(link),
                        () -> name + " estimates " + spell(estimates[number]) + " here and "
                                + spell(estimates[link.to()]) + " at " + trial.print(space.state(link.to()))
                                + ", after a move that costs " + link.cost());
            }
        });
    }

    private void onCodes(Estimator estimator, long[] estimates) {
        onCodes(estimator, estimates, Codec.packed(trial.problem().rules().shape()), "bits");
        for (Encoder encoder : trial.problem().encoders()) {
            trial.once(Law.EXACT, () -> encoder.bind(trial.problem(), Options.none()))
                    .ifPresent(codec -> onCodes(estimator, estimates, codec, encoder.name()));
        }
    }

    private void onCodes(Estimator estimator, long[] estimates, Codec codec, String encoder) {
        if (codec.words() != 1) {
            return;
        }
        long[] code = new long[1];
        trial.once(Law.ON_CODES, () -> estimator.onCodes(codec))
                .ifPresent(tuned -> trial.each(Law.ON_CODES, encodable(), (number, state) -> {
                    codec.encode(state, code, 0);
                    long estimate = tuned.applyAsLong(code[0]);
                    require(
                            estimate == estimates[number],
                            () -> name + " estimates " + spell(estimates[number]) + " from the state, but "
                                    + spell(estimate) + " from its code in " + encoder);
                }));
    }

    private List<Integer> encodable() {
        return trial.known().stream().filter(space::isConnected).toList();
    }

    private static boolean exceeds(long estimate, long other, StateGraph.Link link) {
        return estimate - link.cost() > other;
    }

    private static String spell(long estimate) {
        return estimate == Estimator.DEAD_END ? "a dead end" : Long.toString(estimate);
    }
}
