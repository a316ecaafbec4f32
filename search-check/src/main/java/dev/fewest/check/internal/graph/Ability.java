package dev.fewest.check.internal.graph;

import dev.fewest.api.InputException;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/** What a graph can offer to engines. Withholding or adding one takes an engine down another branch of its code. */
enum Ability {
    GOALS,
    PREDECESSORS,
    INVERSES,
    CLASSES,
    SOLVABILITY,
    LANDMARK,
    KERNEL,
    STEPPER,
    WIDE,
    VECTORS,
    LARGE_IDS,
    ZERO_FIRST,
    ZERO_LAST,
    LAZY;

    static final String NONE = "none";
    static final Set<Ability> USUAL = Collections.unmodifiableSet(EnumSet.of(GOALS, PREDECESSORS));

    static Set<Ability> parse(String text) {
        Set<Ability> abilities = EnumSet.noneOf(Ability.class);
        for (String word : GraphText.words(text)) {
            if (!word.equalsIgnoreCase(NONE)) {
                abilities.add(GraphText.constant(values(), word)
                        .orElseThrow(() -> new InputException("--abilities cannot hold " + GraphText.quote(word)
                                + ": use none, or any of " + spell(EnumSet.allOf(Ability.class)))));
            }
        }
        return abilities;
    }

    void toggleIn(Set<Ability> abilities) {
        if (!abilities.remove(this)) {
            abilities.add(this);
        }
    }

    static String spell(Set<Ability> abilities) {
        return abilities.isEmpty() ? NONE : GraphText.labels(abilities, ",");
    }
}
