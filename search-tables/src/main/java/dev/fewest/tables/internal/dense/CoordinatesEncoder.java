package dev.fewest.tables.internal.dense;

import com.google.auto.service.AutoService;
import dev.fewest.api.Codec;
import dev.fewest.api.Encoder;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.tables.internal.derive.RuleAnalysis;
import dev.fewest.tables.internal.model.Model;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** {@code coordinates}: numbers the states of reversible declared rules by where their pieces are. */
@AutoService(Encoder.class)
public final class CoordinatesEncoder implements Encoder {
    /** An encoder is given no budget, so it studies only rules that take a small part of a second. */
    private static final long MOST_ENTRIES = 1 << 21;

    /** Studying the rules takes longer than an easy search, so the searches of a batch share the result. */
    private volatile @Nullable Bound latest;

    private record Bound(Object key, Optional<CoordinatesCodec> codec) {}

    @Override
    public String name() {
        return "coordinates";
    }

    @Override
    public String description() {
        return "Numbers the states of reversible declared rules densely, by where their pieces are.";
    }

    @Override
    public Optional<Codec> bind(Problem problem, Options options) {
        // A one-way move can come from a state that lacks a piece, and such a state has no number.
        DeclaredRules rules = problem.declaredRules().orElse(null);
        if (rules == null
                || !Model.fits(problem)
                || Model.entries(problem) > MOST_ENTRIES
                || !RuleAnalysis.of(rules).isReversible()) {
            return Optional.empty();
        }
        Object key = List.of(rules, problem.declaredGoals().orElseThrow());
        Bound bound = latest;
        if (bound == null
                || !bound.key().equals(key)
                || !bound.codec().map(codec -> codec.covers(problem.start())).orElse(true)) {
            bound = new Bound(key, CoordinatesCodec.of(problem));
            latest = bound;
        }
        return bound.codec().map(Codec.class::cast);
    }
}
