package dev.fewest.twisty;

import dev.fewest.api.Excerpt;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A puzzle's sets of pieces, laid end to end. It grows only while the rule file is read. */
final class Orbits {
    private static final int MOST_SLOTS = 2048;

    private final Map<String, Orbit> byName = new LinkedHashMap<>();
    private int[] orientations = {};

    void add(FileLine place, String name, int size, int twists) {
        if (byName.containsKey(name)) {
            throw place.fault("there is already a set " + Excerpt.quoted(name) + ": rename one");
        }
        if (!name.matches("(?!End$)(?![\\d?#{]+$)[^\\s\\h\\v#{/][^\\s\\h\\v/]*")) {
            throw place.fault(Excerpt.quoted(name) + " cannot name a set: use one word, such as CORNERS");
        }
        if (slots() + size > MOST_SLOTS) {
            throw place.fault("the set " + Excerpt.quoted(name) + " takes the puzzle past the limit of " + MOST_SLOTS
                    + " pieces: leave some out");
        }
        Orbit orbit = new Orbit(name, slots(), size, twists);
        byName.put(name, orbit);
        orientations = Arrays.copyOf(orientations, orbit.end());
        Arrays.fill(orientations, orbit.first(), orbit.end(), twists);
    }

    Collection<Orbit> all() {
        return byName.values();
    }

    @Nullable
    Orbit find(String name) {
        return byName.get(name);
    }

    Orbit named(FileLine place, String name) {
        Orbit orbit = byName.get(name);
        if (orbit == null) {
            throw place.fault("there is no set " + Excerpt.quoted(name) + ": use one of " + names());
        }
        return orbit;
    }

    String names() {
        return Excerpt.of(String.join(", ", byName.keySet()), 200);
    }

    int slots() {
        return orientations.length;
    }

    /** How many orientations each slot has. The array is shared. */
    int[] orientations() {
        return orientations;
    }
}
