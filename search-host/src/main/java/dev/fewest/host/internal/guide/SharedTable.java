package dev.fewest.host.internal.guide;

import dev.fewest.api.Heuristic;
import dev.fewest.api.limit.Budget;
import dev.fewest.api.limit.SearchStopped;
import dev.fewest.api.limit.StopReason;
import dev.fewest.api.table.GrowingHeuristic;
import dev.fewest.api.table.GrowingTable;
import dev.fewest.api.table.Tables;
import dev.fewest.host.internal.table.RetainedValue;
import dev.fewest.host.internal.table.TableBudget;
import dev.fewest.host.internal.table.TableStore;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;

/**
 * A table that all searches with the same rules and goals share. They pay in the work that they do, and the table grows when
 * that adds up to what growing costs. So a table never costs much more than the searches did without it.
 */
public final class SharedTable implements Candidate {
    private final Tables tables;
    private final RetainedValue<Account> shared;
    private GrowingHeuristic inUse;

    /** Only this search stops trying, since a later one may find more memory free. */
    private boolean lacksMemory;

    /** A table, and the work that has been paid in towards the next. */
    private record Account(GrowingTable table, AtomicLong credit) {}

    public SharedTable(GrowingHeuristic empty, TableStore store, TableBudget budget, Tables tables) {
        this.tables = tables;
        inUse = empty;
        Account first = new Account(empty.table(), new AtomicLong());
        shared = store.kept(
                empty.key(), Account.class, first, account -> account.table().bytes(), budget);
    }

    @Override
    public String name() {
        return inUse.name();
    }

    @Override
    public Heuristic heuristic() {
        return inUse;
    }

    @Override
    public boolean isReady() {
        return inUse.table().bytes() > 0;
    }

    @Override
    public boolean pay(long work) {
        shared.get().credit().addAndGet(work);
        if (canAfford(shared.get())) {
            shared.update((account, budget) -> canAfford(account) ? grown(account, budget) : account);
        }
        GrowingTable before = inUse.table();
        inUse = inUse.with(shared.get().table());
        return isReady() && !inUse.table().equals(before);
    }

    @Override
    public void open() {
        pay(0);
        if (!isReady()) {
            pay(Math.max(inUse.opening(), (long)
                    Math.ceil(Math.min(inUse.table().workToGrow(tables), TablePlanner.MOST_WORK))));
        }
    }

    private boolean canAfford(Account account) {
        return !lacksMemory && account.credit().get() >= account.table().workToGrow(tables);
    }

    private Account grown(Account account, Budget budget) {
        // Spent first, so that a build which meets a time limit is not begun again by each search that follows.
        double work = (double) account.credit().getAndSet(0);
        Optional<GrowingTable> larger = Optional.empty();
        try {
            larger = account.table().grown(inUse.problem(), work, tables, budget);
        } catch (SearchStopped stop) {
            if (stop.reason() != StopReason.MEMORY) {
                throw stop;
            }
        }
        lacksMemory = larger.isEmpty();
        return new Account(larger.orElse(account.table()), account.credit());
    }
}
