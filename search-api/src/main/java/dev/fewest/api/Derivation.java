package dev.fewest.api;

import dev.fewest.api.declared.DeclaredRules;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * Works out what follows from declared rules. {@code search-tables} provides it, and without that nothing is derived. The
 * host does this for every search; a puzzle or a tool needs it only to use the abilities outside one.
 */
public interface Derivation {
    /** The problem with all the abilities that can be derived, beside those that its puzzle gives. */
    static Problem of(Problem problem) {
        return of(problem, () -> {});
    }

    /** As {@link #of(Problem)}. The work, and that of proofs of solvability, calls a checkpoint that may throw to end it. */
    static Problem of(Problem problem, Runnable checkpoint) {
        Problem authored = problem.toBuilder().build();
        DeclaredRules rules = authored.declaredRules().orElse(null);
        return rules == null || InstalledDerivation.FOUND.isEmpty()
                ? authored
                : authored.preparedAs(InstalledDerivation.FOUND.get().complete(authored, rules, checkpoint));
    }

    /** One of the states that this one can reach, each equally likely; empty unless the moves form a group. */
    static Optional<int[]> shuffle(DeclaredRules rules, int[] state, RandomGenerator random) {
        return InstalledDerivation.FOUND.flatMap(found -> found.shuffled(rules, state, random));
    }

    /** Implements {@link #of(Problem, Runnable)}. */
    Problem complete(Problem problem, DeclaredRules rules, Runnable checkpoint);

    /** A stepper on one-word codes, in which each slot is the bits of its mask at its shift. */
    Optional<Stepper> stepper(DeclaredRules rules, int[] shifts, int[] masks);

    /** Implements {@link #shuffle}. */
    Optional<int[]> shuffled(DeclaredRules rules, int[] state, RandomGenerator random);
}
