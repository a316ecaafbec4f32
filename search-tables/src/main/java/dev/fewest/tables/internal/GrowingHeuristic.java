package dev.fewest.tables.internal;

import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Kernel;
import dev.fewest.api.Problem;
import dev.fewest.api.limit.Budget;
import dev.fewest.api.limit.SearchStopped;
import dev.fewest.api.limit.StopReason;
import dev.fewest.api.table.Kept;
import dev.fewest.api.table.Tables;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A heuristic whose table all searches with the same rules and goals share. They pay in the work that they do, and the
 * table grows when that adds up to what growing costs. So a table never costs much more than the searches did without it.
 * Its estimates change only in {@link #grow}.
 */
final class GrowingHeuristic implements Heuristic {
    private final String name;
    private final Problem problem;
    private final Supplier<Object> key;
    private final Stage empty;
    private final long opening;
    private @Nullable Kept<Account> shared;
    private @Nullable Stage inUse;

    /** A stage, whether memory allows another, and the work that has been paid in towards that. */
    private record Account(Stage stage, boolean isFull, AtomicLong credit) {}

    /** The opening is the work that is spent for an engine which never calls {@link #grow}. */
    GrowingHeuristic(String name, Problem problem, Supplier<Object> key, Stage empty, long opening) {
        this.name = name;
        this.problem = problem;
        this.key = key;
        this.empty = empty;
        this.opening = opening;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Effort effort() {
        return Effort.SMALL;
    }

    @Override
    public boolean isReady(Tables tables) {
        return shared(tables).get().stage().bytes() > 0;
    }

    @Override
    public Estimator toGoal(Tables tables) {
        return stage(tables).estimator(problem);
    }

    @Override
    public Optional<Kernel> kernel(Tables tables) {
        return stage(tables).kernel(problem);
    }

    @Override
    public synchronized boolean grow(Tables tables, long work) {
        Kept<Account> kept = shared(tables);
        kept.get().credit().addAndGet(Math.min(work, Long.MAX_VALUE >> 16));
        if (canAfford(kept.get(), tables)) {
            kept.update((account, budget) -> canAfford(account, tables) ? grown(account, tables, budget) : account);
        }
        Stage before = inUse;
        inUse = kept.get().stage();
        return inUse.bytes() > 0 && !inUse.equals(before);
    }

    private static boolean canAfford(Account account, Tables tables) {
        return !account.isFull() && account.credit().get() >= account.stage().workToGrow(tables);
    }

    private Account grown(Account account, Tables tables, Budget budget) {
        // Spent first, so that a build which meets a time limit is not begun again by each search that follows.
        double work = (double) account.credit().getAndSet(0);
        Optional<Stage> larger = Optional.empty();
        try {
            larger = account.stage().grown(problem, work, tables, budget);
        } catch (SearchStopped stop) {
            if (stop.reason() != StopReason.MEMORY) {
                throw stop;
            }
        }
        return new Account(larger.orElse(account.stage()), larger.isEmpty(), account.credit());
    }

    private synchronized Stage stage(Tables tables) {
        if (inUse == null) {
            grow(tables, isReady(tables) ? 0 : Math.max(opening, (long) Math.ceil(empty.workToGrow(tables))));
        }
        return inUse == null ? empty : inUse;
    }

    private synchronized Kept<Account> shared(Tables tables) {
        if (shared == null) {
            shared = tables.kept(
                    key.get(),
                    Account.class,
                    new Account(empty, false, new AtomicLong()),
                    account -> account.stage().bytes());
        }
        return shared;
    }
}
