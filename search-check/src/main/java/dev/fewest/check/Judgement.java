package dev.fewest.check;

import dev.fewest.check.internal.Flaw;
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
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Weighs the answers to one problem. A path that replays is the only thing that it takes as proof. */
final class Judgement {
    private static final int MOST_REASONS = 3;

    private final List<Search> searches;
    private final OptionalLong expected;
    private final @Nullable Search witness;
    private final List<Search> backers;

    Judgement(List<Search> searches, OptionalLong expected) {
        this.searches = searches;
        this.expected = expected;
        witness = searches.stream()
                .filter(search -> search.result().status() == Status.SOLVED)
                .min(Comparator.comparingLong(Judgement::distance))
                .orElse(null);
        backers = searches.stream()
                .filter(search ->
                        search.isConclusive() && blame(search.result()).isEmpty())
                .toList();
    }

    List<Search> searches() {
        return searches;
    }

    OptionalLong expected() {
        return expected;
    }

    /** The search with the cheapest path. */
    Optional<Search> witness() {
        return Optional.ofNullable(witness);
    }

    /** The first search that is proven wrong, else the first that threw. */
    Optional<Search> culprit() {
        return searches.stream()
                .filter(search -> blame(search.result()).isPresent())
                .findFirst()
                .or(() -> searches.stream()
                        .filter(search -> search.result().status() == Status.ERROR)
                        .findFirst());
    }

    /** The engines that hung and gave no answer, on a problem that another settled. */
    List<String> hungAlone() {
        return searches.stream()
                .filter(search -> search.hung() && !backers.isEmpty())
                .map(Search::engine)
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
        return Flaw.belied(result, distance(witness))
                .map(claim -> result.work().engine() + " is wrong: it " + claim.detail() + ", but " + proof(witness)
                        + excuse);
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
            for (Search backer : backers) {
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
        searches.stream()
                .map(Search::result)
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
        return backers.stream().map(Search::engine).collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private Set<String> sharedShortcuts() {
        Map<String, String> firstToTrust = new HashMap<>();
        Set<String> shared = new TreeSet<>();
        backers.forEach(backer -> backer.result().work().restsOn().stream()
                .filter(shortcut -> !firstToTrust
                        .computeIfAbsent(shortcut, first -> backer.engine())
                        .equals(backer.engine()))
                .forEach(shared::add));
        return shared;
    }

    private String shortfall() {
        boolean stopped = searches.stream()
                .anyMatch(search -> search.result().stopReason().isPresent());
        return (backers.isEmpty()
                        ? "no optimal engine finished"
                        : "only " + backers.get(0).engine() + " finished")
                + (stopped ? "; raise the limits, such as --timeout" : "; it takes two optimal engines");
    }

    /** One line for each engine that is wrong, and one if the expected distance is contradicted. */
    private List<String> contradictions() {
        Map<String, String> byEngine = new LinkedHashMap<>();
        for (Search search : searches) {
            blame(search.result()).ifPresent(blame -> byEngine.putIfAbsent(search.engine(), blame));
        }
        List<String> all = new ArrayList<>(byEngine.values());
        expected.ifPresent(distance -> doubt(distance).ifPresent(all::add));
        return all;
    }

    private Optional<String> doubt(long distance) {
        Function<Search, String> claim =
                search -> "expected " + (distance < 0 ? "unsolvable" : print(search.result(), distance));
        if (witness != null && (distance < 0 || distance(witness) < distance)) {
            return Optional.of(claim.apply(witness) + " is wrong: " + proof(witness));
        }
        return searches.stream()
                .filter(search -> distance >= 0 && blame(search.result()).isEmpty())
                .sorted(Comparator.comparing(search -> !search.isConclusive()))
                .flatMap(search -> Flaw.belied(search.result(), distance).stream()
                        .map(said -> claim.apply(search) + ", but " + search.engine() + " " + said.detail()))
                .findFirst();
    }

    private static String proof(Search witness) {
        return "a path from " + witness.engine() + " replays at cost " + print(witness.result(), distance(witness));
    }

    private static String print(Result result, long cost) {
        return result.problem().costScale().print(cost);
    }

    private static long distance(Search search) {
        return search.result().distance().orElseThrow();
    }
}
