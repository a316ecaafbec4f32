package dev.fewest.host.internal.guide;

import dev.fewest.api.Heuristic;
import dev.fewest.api.limit.SearchStopped;
import dev.fewest.api.limit.StopReason;
import dev.fewest.api.table.GrowingHeuristic;
import dev.fewest.api.table.GrowingTable;
import dev.fewest.host.internal.table.GrowingTables;
import dev.fewest.host.internal.table.TableView;
import java.util.Optional;

/**
 * A table that all searches with the same rules and goals share. They pay in the work that they do, and the table grows when
 * that adds up to what growing costs. So a table never costs much more than the searches did without it.
 */
public final class SharedTable extends Candidate {
    private final TableView tables;
    private final GrowingTables.Account account;
    private GrowingHeuristic inUse;

    /** Only this search stops trying, since a later one may find more memory free. */
    private boolean lacksMemory;

    public SharedTable(GrowingHeuristic empty, boolean isOwn, TableView tables) {
        super(isOwn);
        this.tables = tables;
        inUse = empty;
        account = tables.accountOf(empty);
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
    boolean isReady() {
        return inUse.table().bytes() > 0;
    }

    @Override
    boolean pay(long work) {
        account.credit.addAndGet(work);
        if (canAfford()) {
            account.update(() -> canAfford() ? grown().orElse(account.table()) : account.table(), tables.budget());
        }
        GrowingTable before = inUse.table();
        inUse = inUse.with(account.table());
        return isReady() && !inUse.table().equals(before);
    }

    @Override
    void open() {
        pay(0);
        if (!isReady()) {
            double price = Math.min(inUse.table().workToGrow(tables), TablePlanner.MOST_WORK);
            pay(Math.max(inUse.opening(), (long) Math.ceil(price)));
        }
    }

    private boolean canAfford() {
        return !lacksMemory && account.credit.get() >= account.table().workToGrow(tables);
    }

    private Optional<GrowingTable> grown() {
        // Spent first, so that a build which meets a time limit is not begun again by each search that follows.
        double work = (double) account.credit.getAndSet(0);
        Optional<GrowingTable> larger = Optional.empty();
        try {
            larger = account.table().grown(inUse.problem(), work, tables, tables.budget());
        } catch (SearchStopped stop) {
            if (stop.reason() != StopReason.MEMORY) {
                throw stop;
            }
        }
        lacksMemory = larger.isEmpty();
        return larger;
    }
}
