package dev.fewest.tables.internal.near;

import dev.fewest.api.Problem;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.limit.Budget;
import dev.fewest.tables.internal.Digest;
import dev.fewest.tables.internal.compiled.CompiledMoves;
import dev.fewest.tables.internal.derive.RuleAnalysis;
import dev.fewest.tables.internal.model.Permutations;
import java.util.List;
import java.util.Optional;

/** What declared rules add to the table: hashes that follow a move by look-ups, and a key to cache it by. Immutable. */
final class CompiledRules {
    final PrunedMoves forwards;
    final PrunedMoves backwards;
    final List<int[]> goals;
    /** The hash that tells symmetric states apart. */
    final StateHash plainHash;

    private String digest = "";

    private CompiledRules(DeclaredRules rules, DeclaredRules reversed, List<int[]> goals, Budget budget) {
        this.goals = goals;
        forwards = new PrunedMoves(rules, budget);
        backwards = reversed.equals(rules) ? forwards : new PrunedMoves(reversed, budget);
        int[][] oneLane = {Permutations.identity(forwards.facts.count())};
        plainHash = new StateHash(forwards, backwards, oneLane, 1, budget);
    }

    static Optional<CompiledRules> of(Problem problem, Budget budget) {
        if (problem.rules() instanceof DeclaredRules rules
                && problem.canonical().isEmpty()
                && CompiledMoves.fits(rules)) {
            return RuleAnalysis.of(rules, budget::checkpoint)
                    .reversed()
                    .filter(CompiledMoves::fits)
                    .map(reversed ->
                            new CompiledRules(rules, reversed, problem.goals().orElseThrow(), budget));
        }
        return Optional.empty();
    }

    /** Covers the shape, every move and every goal. */
    synchronized String digest() {
        if (digest.isEmpty()) {
            Digest all = new Digest();
            all.add(backwards.rules.shape().toString());
            backwards.rules.declaredMoves().forEach(move -> all.add(move.toString()));
            goals.forEach(all::add);
            digest = all.finish();
        }
        return digest;
    }
}
