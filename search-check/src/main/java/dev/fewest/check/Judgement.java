package dev.fewest.check;

import dev.fewest.check.internal.Factor;
import dev.fewest.host.Fault;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Weighs the answers to one problem. A path that replays is the only thing that it takes as proof. */
final class Judgement {
    private static final int MOST_REASONS = 3;

    private final List<Attempt> attempts;
    private final OptionalLong expected;
    private final @Nullable Attempt witness;
    private final List<Attempt> backers;

    Judgement(List<Attempt> attempts, OptionalLong expected) {
        this.attempts = attempts;
        this.expected = expected;
        witness = attempts.stream()
                .filter(attempt -> attempt.result().status() == Status.SOLVED)
                .min(Comparator.comparingLong(Judgement::distance))
                .orElse(null);
        backers = attempts.stream()
                .filter(attempt ->
                        attempt.isConclusive() && blame(attempt.result()).isEmpty())
                .toList();
    }

    List<Attempt> attempts() {
        return attempts;
    }

    OptionalLong expected() {
        return expected;
    }

    /** The search with the cheapest path. */
    Optional<Attempt> witness() {
        return Optional.ofNullable(witness);
    }

    /** The first search that is proven wrong, else the first that threw. */
    Optional<Attempt> culprit() {
        return attempts.stream()
                .filter(attempt -> blame(attempt.result()).isPresent())
                .findFirst()
                .or(() -> attempts.stream()
                        .filter(attempt -> attempt.result().status() == Status.ERROR)
                        .findFirst());
    }

    /** The engines that hung and gave no answer, on a problem that another settled. */
    List<String> hungAlone() {
        return attempts.stream()
                .filter(attempt -> attempt.hung() && !backers.isEmpty())
                .map(Attempt::engine)
                .filter(engine -> !backingEngines().contains(engine))
                .toList();
    }

    /** How the result is proven wrong, if it is. */
    Optional<String> blame(Result result) {
        String trusted = String.join(", ", result.work().restsOn());
        String excuse = trusted.isEmpty() ? "" : "; the fault may lie in what it trusts: " + trusted;
        if (result.fault().equals(Optional.of(Fault.WRONG_ANSWER))) {
            return Optional.of(result.reason() + excuse);
        }
        if (witness == null) {
            return Optional.empty();
        }
        boolean contradicted =
                result.status() == Status.UNSOLVABLE || result.lowerBound().orElse(0) > distance(witness);
        return (contradicted ? Optional.of(claim(result)) : factorClaim(result, distance(witness)))
                .map(claim -> result.work().engine() + " is wrong: it " + claim + ", but " + proof(witness) + excuse);
    }

    Verdict verdict() {
        if (!contradictions().isEmpty()) {
            return Verdict.DISAGREE;
        }
        return backingEngines().size() + (expected.isPresent() ? 1 : 0) >= 2 ? Verdict.AGREE : Verdict.INCONCLUSIVE;
    }

    OptionalLong distance() {
        return backers.isEmpty() ? OptionalLong.empty() : OptionalLong.of(distance(backers.get(0)));
    }

    /** The most answers, one for each engine, of which no two trust the same shortcut. */
    int independent() {
        Map<Set<String>, Integer> mostByTrusted = Map.of(Set.of(), 0);
        for (String engine : backingEngines()) {
            Map<Set<String>, Integer> next = new HashMap<>(mostByTrusted);
            for (Attempt backer : backers) {
                Set<String> own = backer.result().work().restsOn();
                mostByTrusted.forEach((trusted, count) -> {
                    if (backer.engine().equals(engine) && Collections.disjoint(trusted, own)) {
                        Set<String> both = new HashSet<>(trusted);
                        both.addAll(own);
                        next.merge(both, count + 1, Math::max);
                    }
                });
            }
            mostByTrusted = next;
        }
        boolean confirmed = expected.isPresent() && expected.equals(distance());
        return Collections.max(mostByTrusted.values()) + (confirmed ? 1 : 0);
    }

    List<String> reasons() {
        List<String> reasons = new ArrayList<>(contradictions());
        attempts.stream()
                .map(Attempt::result)
                .filter(result -> result.status() == Status.INVALID
                        || (result.status() == Status.ERROR && blame(result).isEmpty()))
                .map(Result::reason)
                .distinct()
                .limit(MOST_REASONS)
                .forEachOrdered(reasons::add);
        if (verdict() == Verdict.INCONCLUSIVE && reasons.isEmpty()) {
            reasons.add(shortfall());
        } else if (verdict() == Verdict.AGREE && independent() == 1) {
            reasons.add("only one answer is independent: the engines share " + String.join(", ", sharedShortcuts())
                    + ", and could share a fault there");
        }
        return List.copyOf(reasons);
    }

    private Set<String> backingEngines() {
        return backers.stream().map(Attempt::engine).collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private Set<String> sharedShortcuts() {
        Set<String> shared = new TreeSet<>();
        for (Attempt one : backers) {
            for (Attempt other : backers) {
                if (!one.engine().equals(other.engine())) {
                    one.result().work().restsOn().stream()
                            .filter(other.result().work().restsOn()::contains)
                            .forEach(shared::add);
                }
            }
        }
        return shared;
    }

    private String shortfall() {
        boolean stopped = attempts.stream()
                .anyMatch(attempt -> attempt.result().stopReason().isPresent());
        return (backers.isEmpty()
                        ? "no optimal engine finished"
                        : "only " + backers.get(0).engine() + " finished")
                + (stopped ? "; raise the limits, such as --timeout" : "; it takes two optimal engines");
    }

    /** One line for each engine that is wrong, and one if the expected distance is contradicted. */
    private List<String> contradictions() {
        Map<String, String> byEngine = new LinkedHashMap<>();
        for (Attempt attempt : attempts) {
            blame(attempt.result()).ifPresent(blame -> byEngine.putIfAbsent(attempt.engine(), blame));
        }
        List<String> all = new ArrayList<>(byEngine.values());
        expected.ifPresent(distance -> doubt(distance).ifPresent(all::add));
        return all;
    }

    private Optional<String> doubt(long distance) {
        String claim = "expected "
                + (distance < 0
                        ? "unsolvable"
                        : attempts.stream()
                                .findAny()
                                .map(attempt -> print(attempt.result(), distance))
                                .orElse(""));
        if (witness != null && (distance < 0 || distance(witness) < distance)) {
            return Optional.of(claim + " is wrong: " + proof(witness));
        }
        return attempts.stream()
                .filter(attempt -> distance >= 0 && blame(attempt.result()).isEmpty())
                .filter(attempt -> attempt.result().status() == Status.UNSOLVABLE
                        || attempt.result().lowerBound().orElse(0) > distance)
                .max(Comparator.comparing(Attempt::isConclusive))
                .map(attempt -> attempt.engine() + " " + claim(attempt.result()))
                .or(() -> attempts.stream()
                        .filter(attempt ->
                                distance >= 0 && blame(attempt.result()).isEmpty())
                        .flatMap(attempt ->
                                factorClaim(attempt.result(), distance)
                                        .map(said -> attempt.engine() + " " + said)
                                        .stream())
                        .findFirst())
                .map(said -> claim + ", but " + said);
    }

    /** What the result says of its factor, if a path of this cost belies that. */
    private static Optional<String> factorClaim(Result result, long cost) {
        return Factor.brokenBy(result, cost)
                .map(factor -> "gives "
                        + result.problem().costScale().print(result.distance().orElseThrow())
                        + " as within a factor of " + factor + " of the least cost");
    }

    private static String claim(Result result) {
        if (result.status() == Status.UNSOLVABLE) {
            return "says that there is no solution";
        }
        return result.isOptimal()
                ? "gives " + print(result, result.distance().orElseThrow()) + " as the least cost"
                : "says that no solution costs less than "
                        + print(result, result.lowerBound().orElseThrow());
    }

    private static String proof(Attempt witness) {
        return "a path from " + witness.engine() + " replays at cost " + print(witness.result(), distance(witness));
    }

    private static String print(Result result, long cost) {
        return result.problem().costScale().print(cost);
    }

    private static long distance(Attempt attempt) {
        return attempt.result().distance().orElseThrow();
    }
}
