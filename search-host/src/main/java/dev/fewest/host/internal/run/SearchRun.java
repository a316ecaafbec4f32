package dev.fewest.host.internal.run;

import dev.fewest.api.CostScale;
import dev.fewest.api.HeuristicProvider;
import dev.fewest.api.Plugin;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.host.Progress;
import dev.fewest.host.Request;
import dev.fewest.host.Work;
import dev.fewest.host.internal.load.Plugins;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** One search, or a tool's own work: all that its attempts share, and that its result is made from. */
final class SearchRun implements Progress {
    private static final long PROGRESS_NANOS = 200_000_000;

    final Problem problem;
    final Request request;
    final Resources resources;
    final Limits limits;
    final CostBounds bounds;
    final Reservations memory;
    final Provenance provenance;
    final Stopwatch setup = new Stopwatch();
    private final @Nullable SearchEngine engine;
    private final List<LeasingMeter> meters = new CopyOnWriteArrayList<>();
    private final AtomicLong reportedAt = new AtomicLong(System.nanoTime());
    private volatile long aliveAt = System.nanoTime();
    private volatile boolean repeatable = true;
    private volatile String activity = "";
    private volatile double share = -1;

    SearchRun(
            Problem problem,
            Request request,
            @Nullable SearchEngine engine,
            Resources resources,
            Consumer<Replay> listener) {
        this.problem = problem;
        this.request = request;
        this.engine = engine;
        this.resources = resources;
        limits = new Limits(request, resources.parseTimes().charge(problem, request));
        bounds = new CostBounds(listener);
        memory = new Reservations(resources.memory());
        provenance = new Provenance(request, engine);
    }

    /** The engine that was asked for; none for a tool's own work. */
    Optional<SearchEngine> engine() {
        return Optional.ofNullable(engine);
    }

    void checkpoint(long now) {
        aliveAt = now;
        limits.enforce(now);
        Consumer<Progress> listener = request.progressListener().orElse(null);
        long last = reportedAt.get();
        if (listener != null && now - last >= PROGRESS_NANOS && reportedAt.compareAndSet(last, now)) {
            listener.accept(this);
        }
    }

    void showLife() {
        aliveAt = System.nanoTime();
    }

    Duration sinceCheckpoint() {
        return Duration.ofNanos(System.nanoTime() - aliveAt);
    }

    LeasingMeter newMeter(LongConsumer checkpoint) {
        LeasingMeter meter = new LeasingMeter(limits, checkpoint);
        meters.add(meter);
        return meter;
    }

    void report(String newActivity, double newShare) {
        activity = newActivity;
        share = newShare;
    }

    /** Who is to blame for a failure that no stack frame explains, the likeliest first. */
    Plugin[] suspects() {
        return provenance
                .engine()
                .map(atWork -> new Plugin[] {atWork, problem.puzzle()})
                .orElseGet(() -> new Plugin[] {problem.puzzle()});
    }

    /** The dropped-in provider whose heuristic the request names, if there is one. */
    Optional<HeuristicProvider> droppedInProvider() {
        return request.heuristic()
                .flatMap(name -> resources.plugins().find(HeuristicProvider.class, name))
                .filter(Plugins::isDroppedIn);
    }

    boolean usesDroppedInCode() {
        return Plugins.isDroppedIn(suspects()[0])
                || Plugins.isDroppedIn(problem.puzzle())
                || droppedInProvider().isPresent();
    }

    /** For a run that has begun to hand out results, which a second try would repeat. */
    void forbidRepeat() {
        repeatable = false;
    }

    boolean deservesASecondTry() {
        return repeatable && memory.wasStarved() && !limits.isOverdue();
    }

    <T> Finished<T> finish(Ending<T> ending) {
        long generated = meters.stream().mapToLong(LeasingMeter::generatedCount).sum();
        Work work = provenance.work(expanded(), generated, elapsed(), setup.elapsed(), memory.peak());
        return new Finished<>(ending, work, bounds.lower(), provenance.factor());
    }

    @Override
    public String activity() {
        return activity;
    }

    @Override
    public double share() {
        return share;
    }

    @Override
    public long lowerBound() {
        return bounds.lower();
    }

    @Override
    public OptionalLong upperBound() {
        long upper = bounds.upper();
        return upper == Long.MAX_VALUE ? OptionalLong.empty() : OptionalLong.of(upper);
    }

    @Override
    public CostScale costScale() {
        return problem.costScale();
    }

    @Override
    public long expanded() {
        return meters.stream().mapToLong(LeasingMeter::expandedCount).sum();
    }

    @Override
    public long memory() {
        return memory.held();
    }

    @Override
    public Duration elapsed() {
        return limits.elapsed();
    }
}
