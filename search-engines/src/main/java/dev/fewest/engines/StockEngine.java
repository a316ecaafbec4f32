package dev.fewest.engines;

import dev.fewest.api.engine.SearchEngine;

/** An engine whose name, description and promise are constants. */
abstract class StockEngine implements SearchEngine {
    /** What {@link #isOptimal} says. */
    enum Promise {
        OPTIMAL,
        ANY_SOLUTION
    }

    private final String name;
    private final Promise promise;
    private final String description;

    StockEngine(String name, Promise promise, String description) {
        this.name = name;
        this.promise = promise;
        this.description = description;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String description() {
        return description;
    }

    @Override
    public boolean isOptimal() {
        return promise == Promise.OPTIMAL;
    }
}
