package dev.fewest.check.internal;

import dev.fewest.api.Source;
import dev.fewest.check.CheckReport;
import dev.fewest.check.Failure;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a check has found so far. A plugin's abandoned thread may still add to it. */
public final class Findings {
    private final String command;
    private final Map<Law, Long> trials = new EnumMap<>(Law.class);
    private final Map<Law, Failure> failures = new EnumMap<>(Law.class);
    private final Map<Law, Long> sizes = new EnumMap<>(Law.class);
    private final Set<String> notes = new LinkedHashSet<>();
    private final Set<String> met = new HashSet<>();
    private boolean complete = true;

    /** {@code command} repeats the whole check. */
    public Findings(String command) {
        this.command = command;
    }

    public synchronized void tried(Law law, long times) {
        if (times > 0) {
            trials.merge(law, times, Long::sum);
        }
    }

    /** Reports a failure that only the whole check repeats. */
    public void fail(Law law, String detail, @Nullable Source instance) {
        fail(law, detail, instance, null, command, Long.MAX_VALUE);
    }

    /** Reports a failure with a command of its own. Of two failures of one law, the one of less {@code size} is kept. */
    public synchronized void fail(
            Law law, String detail, @Nullable Source instance, @Nullable String state, String shownBy, long size) {
        trials.putIfAbsent(law, 1L);
        if (!sizes.containsKey(law) || size < sizes.get(law)) {
            sizes.put(law, size);
            failures.put(
                    law,
                    new Failure(
                            law.label(),
                            law.statement(),
                            detail,
                            Optional.ofNullable(instance),
                            Optional.ofNullable(state),
                            shownBy));
        }
    }

    public synchronized void note(String note) {
        notes.add(note);
    }

    /** Notes why some of the check was not done, which keeps it from passing. */
    public synchronized void unfinished(String why) {
        complete = false;
        notes.add(why);
    }

    /** Whether the check meets this for the first time. */
    public synchronized boolean isFirst(String what) {
        return met.add(what);
    }

    public synchronized boolean hasFailures() {
        return !failures.isEmpty();
    }

    public synchronized List<Failure> failures() {
        return List.copyOf(failures.values());
    }

    public synchronized List<String> notes() {
        return List.copyOf(notes);
    }

    public synchronized CheckReport report(String subject) {
        Map<String, Long> laws = new LinkedHashMap<>();
        trials.forEach((law, times) -> laws.put(law.label(), times));
        return new CheckReport(
                subject, complete && !hasFailures(), failures(), Collections.unmodifiableMap(laws), notes());
    }
}
