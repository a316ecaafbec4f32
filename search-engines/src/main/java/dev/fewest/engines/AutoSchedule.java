package dev.fewest.engines;

import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.Schedule;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.api.limit.SearchStopped;
import dev.fewest.api.limit.StopReason;
import dev.fewest.engines.internal.space.Restarts;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.LongPredicate;
import java.util.function.Supplier;

/** What {@code auto} does: its provers in order, and how much time its {@link Finders} get beside them. */
final class AutoSchedule implements Schedule {
    private static final BreadthFirstEngine BFS = new BreadthFirstEngine();
    private static final BidirectionalEngine BIBFS = new BidirectionalEngine();
    private static final AStarEngine ASTAR = new AStarEngine();
    private static final IdaStarEngine IDASTAR = new IdaStarEngine();

    /** How many states a search from both ends may store before a table is thought of. */
    private static final long EASY = 10_000;

    /** How far a search goes before declared rules are studied: about a tenth of a second. */
    private static final long BRIEFLY_EXPANDED = 4000;

    private static final long BRIEFLY_STORED = 150_000;
    private static final String BEFORE_STUDY = "an easy problem is solved sooner than its rules are studied";

    /** From this many hard searches with the same rules on, a table pays even where the layers grow slowly. */
    private static final int BATCH = 4;

    private final Problem problem;
    private final SearchContext context;
    private final FinderShare finderShare;

    /** An attempt at a proof. It gives nothing if it gives way to the next. */
    private record Prover(
            SearchEngine engine, String why, BooleanSupplier applies, Supplier<Optional<Outcome>> attempt) {}

    AutoSchedule(Problem problem, SearchContext context) {
        this.problem = problem;
        this.context = context;
        finderShare = new FinderShare(context);
    }

    /** Each that applies is tried in turn, and begins from the bounds that the others have reached. */
    private List<Prover> provers() {
        return List.of(
                installed("linear", "the moves only add to slots", () -> !context.hasOwnHeuristic() && !isBlind()),
                new Prover(
                        BFS,
                        "there is no heuristic, and the goal cannot be searched from",
                        () -> isBlind() && BIBFS.objection(problem).isPresent(),
                        () -> Optional.of(BFS.search(problem, context))),
                new Prover(
                        BIBFS,
                        "there is no heuristic, and the goal can be searched from",
                        () -> isBlind() && !aTableIsDue(),
                        this::fromBothEnds),
                new Prover(
                        IDASTAR,
                        "a solution is sure, and redundant moves can be told without storing states",
                        () -> problem.rules().unitCosts() && !isBlind() && suitsTree(),
                        () -> IDASTAR.search(problem, context, false)),
                new Prover(
                        BIBFS,
                        BEFORE_STUDY,
                        () -> suitsPlanning() && BIBFS.objection(problem).isEmpty(),
                        () -> BIBFS.search(problem, context, stored -> stored > BRIEFLY_STORED)),
                new Prover(
                        ASTAR,
                        BEFORE_STUDY,
                        () -> suitsPlanning() && BIBFS.objection(problem).isPresent(),
                        this::briefly),
                installed(
                        "reduced",
                        "the rules can be searched for symmetries and independent moves",
                        this::suitsPlanning),
                new Prover(
                        IDASTAR,
                        "the layers grow fast, so the last is better probed than stored",
                        () -> !context.hasOwnHeuristic() && context.layersGrowFast(problem),
                        () -> IDASTAR.search(problem, context, true)),
                new Prover(
                        ASTAR,
                        "only stored states can show what is redundant, or that there is no solution",
                        () -> true,
                        this::whileMemoryLasts),
                new Prover(IDASTAR, "memory ran out", () -> true, () -> IDASTAR.search(problem, context, false)));
    }

    /** An engine of another module, where it is installed and has no objection. It gives way if it stops by itself. */
    private Prover installed(String name, String why, BooleanSupplier wanted) {
        SearchEngine engine = context.engine(name).orElse(ASTAR);
        return new Prover(
                engine,
                why,
                () -> engine.name().equals(name)
                        && wanted.getAsBoolean()
                        && engine.objection(problem).isEmpty(),
                () -> Optional.of(engine.search(problem, context))
                        .filter(ended -> ended.kind() != Outcome.Kind.STOPPED));
    }

    @Override
    public Outcome prove() {
        try {
            for (Prover prover : provers()) {
                if (prover.applies().getAsBoolean()) {
                    context.handOver(prover.engine());
                    context.explain(prover.engine().name() + ", as " + prover.why());
                    Optional<Outcome> outcome = prover.attempt().get();
                    if (outcome.isPresent()) {
                        return outcome.get();
                    }
                }
            }
        } catch (SearchStopped stop) {
            throw Advice.addTo(stop, problem, context);
        }
        throw new IllegalStateException("the last prover never gives way");
    }

    @Override
    public List<Finder> finders() {
        return Finders.withBeams(problem, context);
    }

    @Override
    public double finderShare(Duration elapsed) {
        return finderShare.at(elapsed);
    }

    @Override
    public boolean settles() {
        return false;
    }

    /** Whether moves cost 1 and the only heuristic that there may be is a table of the states near the goal. */
    private boolean isBlind() {
        return problem.rules().unitCosts()
                && !context.hasOwnHeuristic()
                && (problem.declaredRules().isEmpty() || problem.heuristics().isEmpty());
    }

    private boolean suitsPlanning() {
        return problem.declaredRules().isPresent() && !context.hasOwnHeuristic() && !context.suitsLargeTables(problem);
    }

    private boolean suitsTree() {
        return (problem.moveClasses().isPresent() || problem.distinctPieces().isPresent())
                && problem.solvability(problem.start()).isSolvable();
    }

    private Optional<Outcome> fromBothEnds() {
        if (problem.heuristics().isEmpty()) {
            return Optional.of(BIBFS.search(problem, context));
        }
        AtomicLong reported = new AtomicLong();
        return BIBFS.search(problem, context, stored -> {
            long before = reported.getAndSet(stored);
            batch().stored.addAndGet(stored - before);
            if (stored > EASY && before <= EASY) {
                batch().hardSearches.incrementAndGet();
            }
            return stored > EASY && context.layersGrowFast(problem) && aTableIsDue();
        });
    }

    /** Whether the searches from both ends have been hard enough for a table; if so, their work now pays for it. */
    private boolean aTableIsDue() {
        int hard = problem.heuristics().isEmpty() ? 0 : batch().hardSearches.get();
        boolean due = hard >= BATCH || (hard > 0 && context.layersGrowFast(problem));
        if (due) {
            context.heuristicFor(Restarts.WORK_PER_STORED * batch().stored.getAndSet(0));
        }
        return due;
    }

    private Optional<Outcome> briefly() {
        LongPredicate givesUp = expanded -> expanded >= BRIEFLY_EXPANDED;
        return AStarEngine.attempt(problem, context.heuristicFor(0), givesUp, context, Math::addExact, bound -> bound);
    }

    private Optional<Outcome> whileMemoryLasts() {
        try {
            return Optional.of(ASTAR.search(problem, context));
        } catch (SearchStopped stop) {
            if (stop.reason() == StopReason.MEMORY && suitsTree()) {
                return Optional.empty();
            }
            throw stop;
        }
    }

    /** It steers only the choice of an engine, so goals that merely hash alike do no harm. */
    private BlindWork batch() {
        int goals = Arrays.deepHashCode(problem.goals().orElse(List.of()).toArray());
        return context.tables()
                .shared(List.of(BlindWork.class, problem.rules(), goals), BlindWork.class, BlindWork::new);
    }

    /** What the searches from both ends with these rules and goals have done. */
    private static final class BlindWork {
        private final AtomicLong stored = new AtomicLong();
        private final AtomicInteger hardSearches = new AtomicInteger();
    }
}
