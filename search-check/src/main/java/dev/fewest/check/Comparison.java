package dev.fewest.check;

import dev.fewest.api.Problem;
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
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every engine's answer to one problem, and what they add up to. Only a path that replays is taken as proof. Immutable. */
public final class Comparison {
    private static final int MOST_REASONS = 3;

    private final Problem problem;
    private final List<Search> searches;
    private final OptionalLong expected;
    private final @Nullable Search witness;

    /** The searches that settle the distance and are not proven wrong. */
    private final List<Search> backers;

    private final @Nullable Problem shrunk;
    private final @Nullable String command;

    Comparison(
            Problem problem,
            List<Search> searches,
            OptionalLong expected,
            @Nullable Problem shrunk,
            @Nullable String command) {
        this.problem = problem;
        this.searches = searches;
        this.expected = expected;
        this.shrunk = shrunk;
        this.command = command;
        witness = searches.stream()
                .filter(search -> search.result().status() == Status.SOLVED)
                .min(Comparator.comparingLong(Search::distance))
                .orElse(null);
        backers = searches.stream()
                .filter(search -> search.isConclusive() && !isWrong(search))
                .toList();
    }

    /** The problem that was searched. */
    public Problem problem() {
        return problem;
    }

    /** The distance that was expected, if one was; -1 for unsolvable. */
    public OptionalLong expected() {
        return expected;
    }

    /** Whether the answers agree. An engine that throws gives none: see {@link #hasErrors()}. */
    public Verdict verdict() {
        if (!contradictions().isEmpty()) {
            return Verdict.DISAGREE;
        }
        return backingEngines().size() + (expected.isPresent() ? 1 : 0) >= 2 ? Verdict.AGREE : Verdict.INCONCLUSIVE;
    }

    /** The distance by the optimal engines that finished and are not proven wrong; -1 for unsolvable. */
    public OptionalLong distance() {
        return backers.isEmpty()
                ? OptionalLong.empty()
                : OptionalLong.of(backers.get(0).distance());
    }

    /**
     * How many answers back the distance while sharing no engine and none of the puzzle's heuristics, kernels, encoders
     * or proofs. An expected distance that is equal counts as one.
     */
    public int independent() {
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

    /** One result for each engine, and one for each further heuristic and encoder that it was run with. */
    public List<Result> results() {
        return searches.stream().map(Search::result).toList();
    }

    /** How one of the {@link #results()} is proven wrong, if it is. */
    public Optional<String> blame(Result result) {
        String trusted = String.join(", ", result.work().restsOn());
        String excuse = trusted.isEmpty() ? "" : "; the fault may lie in what it trusts: " + trusted;
        if (result.fault().equals(Optional.of(Fault.WRONG_ANSWER))) {
            return Optional.of(result.reason() + excuse);
        }
        if (witness == null) {
            return Optional.empty();
        }
        return Flaw.belied(result, witness.distance())
                .map(claim -> result.work().engine() + " is wrong: it " + claim.detail() + ", but " + proof(witness)
                        + excuse);
    }

    /** Whether an engine threw, hung or gave a path that does not replay. That fails a run, whatever the verdict. */
    public boolean hasErrors() {
        return results().stream().anyMatch(result -> result.status() == Status.ERROR);
    }

    /** What a reader should know, a line each: who is wrong, who failed, or why the agreement is weak or missing. */
    public List<String> reasons() {
        List<String> reasons = new ArrayList<>(contradictions());
        results().stream()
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

    /** A smaller problem on which the first engine at fault is still at fault, if one was found. */
    public Optional<Problem> shrunk() {
        return Optional.ofNullable(shrunk);
    }

    /**
     * After a disagreement or an error, a command for a POSIX shell that shows it on the smallest problem known. There
     * is none if the puzzle cannot spell that problem.
     */
    public Optional<String> command() {
        return Optional.ofNullable(command);
    }

    @Override
    public String toString() {
        String on = distance().isPresent() && verdict() == Verdict.AGREE
                ? " on " + problem.costScale().print(distance().getAsLong())
                : "";
        return Stream.concat(Stream.of(verdict().label() + on), reasons().stream())
                .collect(Collectors.joining("; "));
    }

    /** The search with the cheapest path. */
    Optional<Search> witness() {
        return Optional.ofNullable(witness);
    }

    /** The first search that is proven wrong, else the first that threw. */
    Optional<Search> culprit() {
        Stream<Search> threw =
                searches.stream().filter(search -> search.result().status() == Status.ERROR);
        return Stream.concat(searches.stream().filter(this::isWrong), threw).findFirst();
    }

    /** The engines that hung and gave no answer, on a problem that another settled. */
    List<String> hungAlone() {
        return searches.stream()
                .filter(search -> search.hung() && !backers.isEmpty())
                .map(Search::engine)
                .filter(engine -> !backingEngines().contains(engine))
                .toList();
    }

    private boolean isWrong(Search search) {
        return blame(search.result()).isPresent();
    }

    private Set<String> backingEngines() {
        return backers.stream().map(Search::engine).collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private Set<String> sharedShortcuts() {
        Map<String, Set<String>> enginesByShortcut = new TreeMap<>();
        for (Search backer : backers) {
            for (String shortcut : backer.result().work().restsOn()) {
                enginesByShortcut
                        .computeIfAbsent(shortcut, first -> new HashSet<>())
                        .add(backer.engine());
            }
        }
        enginesByShortcut.values().removeIf(engines -> engines.size() == 1);
        return enginesByShortcut.keySet();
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
        String claim =
                "expected " + (distance < 0 ? "unsolvable" : problem.costScale().print(distance));
        if (witness != null && (distance < 0 || witness.distance() < distance)) {
            return Optional.of(claim + " is wrong: " + proof(witness));
        }
        return searches.stream()
                .filter(search -> distance >= 0 && !isWrong(search))
                .sorted(Comparator.comparing(search -> !search.isConclusive()))
                .flatMap(search -> Flaw.belied(search.result(), distance).stream()
                        .map(said -> claim + ", but " + search.engine() + " " + said.detail()))
                .findFirst();
    }

    private String proof(Search solved) {
        return "a path from " + solved.engine() + " replays at cost "
                + problem.costScale().print(solved.distance());
    }
}
