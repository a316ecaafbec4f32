package dev.fewest.host.generate;

import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Work of the generator's own, dressed as an engine so that the host runs it under limits. It always ends as one. */
final class OwnWork<T> implements SearchEngine {
    private final Function<SearchContext, T> work;
    private volatile @Nullable T product;

    OwnWork(Function<SearchContext, T> work) {
        this.work = work;
    }

    /** Empty if a limit came first. */
    Optional<T> product() {
        return Optional.ofNullable(product);
    }

    @Override
    public String name() {
        return "generate";
    }

    @Override
    public boolean isOptimal() {
        return false;
    }

    @Override
    public boolean trustsPuzzleProofs() {
        return false;
    }

    @Override
    public Outcome search(Problem problem, SearchContext context) {
        product = work.apply(context);
        return Outcome.stopped("the work is done", 0);
    }
}
