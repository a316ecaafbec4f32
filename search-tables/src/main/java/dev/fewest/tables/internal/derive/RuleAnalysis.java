package dev.fewest.tables.internal.derive;

import dev.fewest.api.Predecessors;
import dev.fewest.api.Stepper;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.tables.internal.group.Pieces;
import dev.fewest.tables.internal.group.Rearrangements;
import java.lang.ref.SoftReference;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** What follows from one set of declared rules, whatever the start and the goals. Equal rules share it. */
public final class RuleAnalysis {
    private static final int MOST_KEPT = 64;

    // The whole map is soft, because rules can be as large as their analysis.
    private static SoftReference<@Nullable Map<DeclaredRules, RuleAnalysis>> known = new SoftReference<>(null);

    private final DeclaredRules rules;
    private final @Nullable Pieces pieces;
    private final Reversal reversal;
    private final @Nullable Rearrangements rearrangements;

    private @Nullable MoveIndex index;
    private volatile @Nullable MoveIndex backwardIndex;
    private @Nullable PackedStepper stepper;

    private RuleAnalysis(DeclaredRules rules, Runnable checkpoint) {
        this.rules = rules;
        pieces = Pieces.of(rules, checkpoint);
        reversal = Reversal.of(rules, pieces, checkpoint);
        rearrangements = pieces == null ? null : new Rearrangements(rules, reversal.isReversible(), pieces);
    }

    /** The analysis; while it is made, {@code checkpoint} is called often, and may throw to stop the work. */
    public static RuleAnalysis of(DeclaredRules rules, Runnable checkpoint) {
        RuleAnalysis analysis = remember(rules, null);
        // Made outside the lock, so that no search waits for another's rules past its own limits.
        return analysis != null
                ? analysis
                : Objects.requireNonNull(remember(rules, new RuleAnalysis(rules, checkpoint)));
    }

    /** With no limit, for rules that a prepared problem has, whose analysis is therefore at hand. */
    public static RuleAnalysis of(DeclaredRules rules) {
        return of(rules, () -> {});
    }

    private static synchronized @Nullable RuleAnalysis remember(DeclaredRules rules, @Nullable RuleAnalysis made) {
        Map<DeclaredRules, RuleAnalysis> byLastUse = known.get();
        if (byLastUse == null) {
            byLastUse = new LinkedHashMap<>(16, 0.75f, true);
            known = new SoftReference<>(byLastUse);
        }
        RuleAnalysis analysis = byLastUse.computeIfAbsent(rules, unused -> made);
        if (byLastUse.size() > MOST_KEPT) {
            byLastUse.remove(byLastUse.keySet().iterator().next());
        }
        return analysis;
    }

    /**
     * Rules whose moves lead from a state to exactly those that have a move to it, at the same costs: equal rules if they
     * are reversible. A move that overwrites a value has a backward move for each value that it may have been; the result
     * is empty if that makes more than 131,072.
     */
    public Optional<DeclaredRules> reversed() {
        return Optional.ofNullable(reversal.backward());
    }

    public boolean isReversible() {
        return reversal.isReversible();
    }

    /** Maps a move's id to that of the move which always undoes it, if each has one. */
    public Optional<IntUnaryOperator> inverses() {
        return Optional.ofNullable(reversal.inverses());
    }

    /** The moves as permutations, if they only rearrange and twist pieces. */
    public Optional<Pieces> pieces() {
        return Optional.ofNullable(pieces);
    }

    /** A quicker way to list the moves where there are many. The rules' own interpreter does not use it, and so can check it. */
    public synchronized MoveIndex index() {
        if (index == null) {
            index = new MoveIndex(rules);
        }
        return index;
    }

    /** The reversed rules' moves, by an index that is made when a search first goes backwards. */
    Optional<Predecessors> predecessors() {
        return reversed().map(backward -> (state, out) -> {
            MoveIndex known = backwardIndex;
            if (known == null) {
                backwardIndex = known = isReversible() ? index() : new MoveIndex(backward);
            }
            known.moves(state, out);
        });
    }

    /** Equal rules have one shape, and so one layout of bits. */
    synchronized Optional<Stepper> stepper(int[] shifts, int[] masks) {
        if (stepper == null && PackedStepper.fits(rules)) {
            stepper = new PackedStepper(rules, index(), shifts, masks);
        }
        return Optional.ofNullable(stepper).map(PackedStepper::forOneThread);
    }

    Optional<Rearrangements> rearrangements() {
        return Optional.ofNullable(rearrangements);
    }
}
