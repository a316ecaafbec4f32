package dev.fewest.host;

import dev.fewest.api.InputException;
import dev.fewest.api.Options;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.host.internal.run.Replay;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How to search: the engine, its parts and its limits. Immutable; each {@code with} method returns a changed copy.
 *
 * <pre>{@code
 * Request.defaults().withEngine("astar").withTimeout(Duration.ofSeconds(30))
 * }</pre>
 */
public final class Request implements Cloneable {
    /** The name that {@link #withHeuristic} takes for searching without one. */
    public static final String NO_HEURISTIC = "none";

    private String engineName = "auto";
    private @Nullable SearchEngine engine;
    private @Nullable String heuristic;
    private @Nullable String encoder;
    private Options options = Options.none();
    private int threads = Runtime.getRuntime().availableProcessors();
    private @Nullable Duration timeout;
    private boolean timeoutCoversParsing;
    private long maxExpanded = Long.MAX_VALUE;
    private boolean puzzleProofs = true;
    private boolean derivedHeuristics = true;
    private @Nullable Cancellation cancellation;
    private @Nullable Consumer<Progress> progress;

    private @Nullable Consumer<Solution> solutionListener;

    private Request() {}

    /** The {@code auto} engine on all cores, with no limit but memory. */
    public static Request defaults() {
        return new Request();
    }

    /** Uses the engine of this name. */
    public Request withEngine(String name) {
        Request copy = copy();
        copy.engineName = name;
        copy.engine = null;
        return copy;
    }

    /** Uses this engine, which need not be registered. */
    public Request withEngine(SearchEngine instance) {
        Request copy = withEngine(instance.name());
        copy.engine = instance;
        return copy;
    }

    /** Offers the engine this heuristic alone: one of the problem's own, a provider's, or {@link #NO_HEURISTIC}. */
    public Request withHeuristic(String name) {
        Request copy = copy();
        copy.heuristic = name;
        return copy;
    }

    /** Uses this encoder: one of the problem's own, or a registered one. */
    public Request withEncoder(String name) {
        Request copy = copy();
        copy.encoder = name;
        return copy;
    }

    /** Sets the options of the engine, the encoder and the providers of heuristics. */
    public Request withOptions(Options values) {
        Request copy = copy();
        copy.options = values;
        return copy;
    }

    /** Uses at most this many cores, counting those that other searches of the same {@link Fewest} are using. */
    public Request withThreads(int count) {
        if (count < 1) {
            throw new InputException("the number of threads must be 1 or more, not " + count);
        }
        Request copy = copy();
        copy.threads = count;
        return copy;
    }

    /** Limits the time of each search. A plugin that ignores the limit is abandoned soon after it. */
    public Request withTimeout(Duration limit) {
        if (limit.isNegative()) {
            throw new InputException("the time limit cannot be negative: give a time such as 30s");
        }
        Request copy = copy();
        copy.timeout = limit;
        copy.timeoutCoversParsing = false;
        return copy;
    }

    /** As {@link #withTimeout}, less what the same host took beyond a second to {@linkplain Fewest#problem parse} the problem. */
    public Request withTimeoutFromParsing(Duration limit) {
        Request copy = withTimeout(limit);
        copy.timeoutCoversParsing = true;
        return copy;
    }

    /** Limits the expansions of each search. */
    public Request withMaxExpanded(long limit) {
        if (limit < 0) {
            throw new InputException("the limit on expansions must be 0 or more, not " + limit);
        }
        Request copy = copy();
        copy.maxExpanded = limit;
        return copy;
    }

    /** Hides the puzzle's quick test of solvability, so that the engine must find out by searching. */
    public Request withoutPuzzleProofs() {
        Request copy = copy();
        copy.puzzleProofs = false;
        return copy;
    }

    /** Hides the heuristics that providers derive, so that the engine sees the problem's own alone. */
    public Request withoutDerivedHeuristics() {
        Request copy = copy();
        copy.derivedHeuristics = false;
        return copy;
    }

    /** Stops searches when the switch is thrown. */
    public Request withCancellation(Cancellation stop) {
        Request copy = copy();
        copy.cancellation = stop;
        return copy;
    }

    /** Calls the listener a few times a second during each search, from the search's threads. */
    public Request withProgress(Consumer<Progress> listener) {
        Request copy = copy();
        copy.progress = listener;
        return copy;
    }

    /** Calls the listener with each solution that is cheaper than all before it, in turn, from the search's threads. */
    public Request withSolutionListener(Consumer<Solution> listener) {
        Request copy = copy();
        copy.solutionListener = listener;
        return copy;
    }

    /** The engine's name. */
    public String engineName() {
        return engineName;
    }

    /** The heuristic that was asked for, if any. */
    public Optional<String> heuristic() {
        return Optional.ofNullable(heuristic);
    }

    /** The encoder that was asked for, if any. */
    public Optional<String> encoder() {
        return Optional.ofNullable(encoder);
    }

    /** The options of the engine, the encoder and the providers of heuristics. */
    public Options options() {
        return options;
    }

    /** The most cores to use. */
    public int threads() {
        return threads;
    }

    /** The time limit, if any. */
    public Optional<Duration> timeout() {
        return Optional.ofNullable(timeout);
    }

    /** Whether the time limit was set by {@link #withTimeoutFromParsing}. */
    public boolean timeoutCoversParsing() {
        return timeoutCoversParsing;
    }

    /** The limit on expansions; {@link Long#MAX_VALUE} if there is none. */
    public long maxExpanded() {
        return maxExpanded;
    }

    /** Whether this request's cancellation has been thrown. */
    public boolean isCancelled() {
        return cancellation != null && cancellation.isCancelled();
    }

    /** The engine, if it was given and not just named. */
    public Optional<SearchEngine> engine() {
        return Optional.ofNullable(engine);
    }

    /** The switch that stops its searches, if any. */
    public Optional<Cancellation> cancellation() {
        return Optional.ofNullable(cancellation);
    }

    /** Whether the puzzle's quick test of solvability may be used. */
    public boolean usesPuzzleProofs() {
        return puzzleProofs;
    }

    /** Whether the heuristics that providers derive may be used unasked. */
    public boolean usesDerivedHeuristics() {
        return derivedHeuristics;
    }

    /** The listener to progress, if any. */
    public Optional<Consumer<Progress>> progressListener() {
        return Optional.ofNullable(progress);
    }

    /** The listener to better solutions, if any. */
    public Optional<Consumer<Solution>> solutionListener() {
        return Optional.ofNullable(solutionListener);
    }

    void announce(Replay better) {
        solutionListener().ifPresent(listener -> listener.accept(new Solution(better)));
    }

    /** A shallow copy is a whole one, since no part is ever changed in place. */
    private Request copy() {
        try {
            return (Request) clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }
}
