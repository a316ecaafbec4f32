package dev.fewest.check.internal;

import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a check has found so far. A plugin's abandoned thread may still add to it. */
public final class Findings {
    private final Map<Law, Long> trials = new EnumMap<>(Law.class);
    private final Map<Law, Breach> breaches = new EnumMap<>(Law.class);
    private final Set<String> notes = new LinkedHashSet<>();
    private final Set<String> met = new HashSet<>();
    private boolean complete = true;

    public synchronized void tried(Law law, long times) {
        if (times > 0) {
            trials.merge(law, times, Long::sum);
        }
    }

    public synchronized void add(Breach breach) {
        trials.putIfAbsent(breach.law(), 1L);
        breaches.merge(breach.law(), breach, (first, later) -> later.size() < first.size() ? later : first);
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

    public synchronized boolean hasBreaches() {
        return !breaches.isEmpty();
    }

    public synchronized boolean isComplete() {
        return complete;
    }

    public synchronized Map<Law, Long> trials() {
        return new EnumMap<>(trials);
    }

    public synchronized List<Breach> breaches() {
        return List.copyOf(breaches.values());
    }

    public synchronized List<String> notes() {
        return List.copyOf(notes);
    }
}
