package dev.fewest.host.forbid;

import dev.fewest.api.Encoder;
import dev.fewest.api.Heuristic;
import dev.fewest.api.InputException;
import dev.fewest.api.Problem;
import dev.fewest.api.Rules;
import dev.fewest.api.Solvability;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Move;
import dev.fewest.host.internal.text.ShellWords;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Leaves out the moves whose names match some globs, to ask whether a level can be won without them. Threads may share
 * it, and one can serve a whole pack.
 *
 * <pre>{@code
 * Result result = fewest.solve(ForbiddenMoves.of(List.of("B+*", "C-1")).from(problem));
 * }</pre>
 *
 * <p>A glob matches a whole name, and letter case counts. {@code *} is any text, {@code ?} any character,
 * {@code [a-c]} one of those, {@code [!a-c]} any other, and a backslash takes the next character as it is.
 */
public final class ForbiddenMoves {
    private static final int MOST_NAMES_REMEMBERED = 1 << 16;

    private final Map<String, Pattern> globs = new TreeMap<>();
    private final Map<String, Boolean> verdicts = new ConcurrentHashMap<>();
    private final Set<String> matched;

    /** One object, so that the problems of a pack have equal rules and share what is learnt about them. */
    private final Predicate<String> covered = this::covers;

    private ForbiddenMoves(List<String> texts, Set<String> matched) {
        this.matched = matched;
        for (String text : texts) {
            globs.put(text, Globs.compile(text));
        }
    }

    /**
     * Forbids the moves that match any of these.
     *
     * @throws InputException if a glob is empty or malformed
     */
    public static ForbiddenMoves of(List<String> globs) {
        return new ForbiddenMoves(globs, ConcurrentHashMap.newKeySet());
    }

    /**
     * The problem without those moves. It keeps what is still true with fewer moves: estimates, codes and proofs that
     * there is no solution. Declared rules stay declared, and all that follows from them is derived again.
     */
    public Problem from(Problem whole) {
        if (globs.isEmpty()) {
            return whole;
        }
        Rules rules = whole.declaredRules().map(this::from).orElseGet(() -> new PermittedRules(whole.rules(), covered));
        Problem bare = whole.toBuilder(rules, toString()).build();
        Problem.Builder fewer = bare.toBuilder().solvability(state -> {
            Solvability before = whole.solvability(state);
            return before.whyUnsolvable().isPresent() ? before : bare.solvability(state);
        });
        if (bare.declaredRules().isEmpty()) {
            whole.predecessors().ifPresent(all -> fewer.predecessors(new PermittedPredecessors(all, rules)));
        }
        for (Heuristic heuristic : whole.heuristics()) {
            fewer.heuristic(new EstimatesOnly(heuristic));
        }
        for (Encoder encoder : whole.encoders()) {
            fewer.encoder(new CodesOnly(encoder, whole));
        }
        return fewer.build();
    }

    /** Whether a move of just this name has come up so far, and was not forbidden. */
    public boolean hasPermitted(String name) {
        return !verdicts.getOrDefault(name, true);
    }

    /** The globs that have matched no move so far, which may be slips of the fingers. */
    public List<String> unmatched() {
        return globs.keySet().stream().filter(glob -> !matched.contains(glob)).toList();
    }

    /** Of the legal moves that share a name the second is {@code a#2}, so which move that is depends on the state. */
    private Rules from(DeclaredRules declared) {
        DeclaredRules kept = declared.without(move -> covers(move.name()));
        List<String> numbered =
                globs.keySet().stream().filter(glob -> glob.contains("#")).toList();
        boolean sharesNames =
                kept.declaredMoves().stream().map(Move::name).distinct().count()
                        < kept.declaredMoves().size();
        return numbered.isEmpty() || !sharesNames
                ? kept
                : new PermittedRules(kept, new ForbiddenMoves(numbered, matched).covered);
    }

    private boolean covers(String name) {
        Boolean known = verdicts.get(name);
        if (known != null) {
            return known;
        }
        boolean any = false;
        for (Map.Entry<String, Pattern> glob : globs.entrySet()) {
            if (glob.getValue().matcher(name).matches()) {
                matched.add(glob.getKey());
                any = true;
            }
        }
        if (verdicts.size() < MOST_NAMES_REMEMBERED) {
            verdicts.put(name, any);
        }
        return any;
    }

    /** The same for the same globs in any order, and for no others. */
    @Override
    public String toString() {
        return globs.keySet().stream().map(ShellWords::quote).collect(Collectors.joining(" ", "without ", ""));
    }
}
