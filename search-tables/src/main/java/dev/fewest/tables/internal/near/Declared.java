package dev.fewest.tables.internal.near;

import dev.fewest.api.Problem;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.tables.internal.Digest;
import dev.fewest.tables.internal.compiled.CompiledMoves;
import dev.fewest.tables.internal.derive.RuleAnalysis;
import java.util.Optional;

/** What declared rules add to the table: hashes that follow a move by look-ups, and a key to cache it by. Immutable. */
final class Declared {
    final HashedMoves forwards;
    final HashedMoves backwards;

    private final Problem problem;
    private final DeclaredRules reversed;
    private String digest = "";

    private Declared(Problem problem, DeclaredRules rules, DeclaredRules reversed) {
        this.problem = problem;
        this.reversed = reversed;
        forwards = new HashedMoves(rules);
        backwards = reversed.equals(rules) ? forwards : new HashedMoves(reversed);
    }

    static Optional<Declared> of(Problem problem) {
        if (problem.rules() instanceof DeclaredRules rules
                && problem.canonical().isEmpty()
                && CompiledMoves.fits(rules)) {
            return RuleAnalysis.of(rules)
                    .reversed()
                    .filter(CompiledMoves::fits)
                    .map(reversed -> new Declared(problem, rules, reversed));
        }
        return Optional.empty();
    }

    /** Covers the shape, every move and every goal. */
    synchronized String digest() {
        if (digest.isEmpty()) {
            Digest all = new Digest();
            all.add(reversed.shape().toString());
            reversed.declaredMoves().forEach(move -> all.add(move.toString()));
            problem.goals().orElseThrow().forEach(all::add);
            digest = all.finish();
        }
        return digest;
    }
}
