package dev.fewest.check;

import dev.fewest.host.Result;
import dev.fewest.host.Status;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Predicate;

/** Sums up the comparisons of a batch, in constant memory. One thread at a time may use it. */
public final class Scoreboard {
    /** An engine, and the heuristic that it used. */
    private record Entrant(String engine, Optional<String> heuristic) {}

    /** The work of some searches. */
    private record Spent(long expanded, Duration elapsed) {
        Spent plus(Spent other) {
            return new Spent(expanded + other.expanded, elapsed.plus(other.elapsed));
        }
    }

    /** Some instances, and the work of those who answered them all. */
    private record Group(long instances, Map<Entrant, Spent> work) {
        Group plus(Group other) {
            Map<Entrant, Spent> both = new HashMap<>(work);
            both.replaceAll((entrant, spent) -> spent.plus(Objects.requireNonNull(other.work.get(entrant))));
            return new Group(instances + other.instances, both);
        }
    }

    private final Map<Verdict, Long> verdicts = new EnumMap<>(Verdict.class);
    private final Map<Entrant, Map<Status, Long>> endings = new LinkedHashMap<>();
    private final Map<Entrant, Long> provenWrong = new HashMap<>();

    /** By engine, the instances that it declined or that a proof settled, which no heuristic had a part in. */
    private final Map<String, Map<Status, Long>> unsearched = new LinkedHashMap<>();

    /** The instances, grouped by who answered them. */
    private final Map<Set<Entrant>, Group> groups = new LinkedHashMap<>();

    /** Creates an empty scoreboard. */
    public Scoreboard() {}

    /** Counts one more comparison. */
    public void add(Comparison comparison) {
        verdicts.merge(comparison.verdict(), 1L, Long::sum);
        Predicate<Result> wrong = result -> comparison.blame(result).isPresent();
        Map<Entrant, Result> searches = new LinkedHashMap<>();
        for (Result result : comparison.results()) {
            // Of the searches that differ in the encoder alone, the first stands, unless a later one went wrong.
            boolean faulty = wrong.test(result) || result.status() == Status.ERROR;
            Entrant entrant = new Entrant(result.work().engine(), result.work().heuristic());
            searches.merge(entrant, result, (first, later) -> faulty && !wrong.test(first) ? later : first);
        }
        Map<Entrant, Spent> answers = new HashMap<>();
        searches.forEach((entrant, result) -> {
            Map<Status, Long> idle = unsearched.computeIfAbsent(entrant.engine(), engine -> new HashMap<>());
            boolean searched = entrant.heuristic().isPresent() || result.work().expanded() > 0 || wrong.test(result);
            (searched ? endings.computeIfAbsent(entrant, first -> new HashMap<>()) : idle)
                    .merge(result.status(), 1L, Long::sum);
            if (wrong.test(result)) {
                provenWrong.merge(entrant, 1L, Long::sum);
            } else if (result.status() == Status.SOLVED || result.status() == Status.UNSOLVABLE) {
                answers.put(
                        entrant,
                        new Spent(result.work().expanded(), result.work().elapsed()));
            }
        });
        if (answers.values().stream().anyMatch(spent -> spent.expanded() > 0)) {
            groups.merge(answers.keySet(), new Group(1, answers), Group::plus);
        }
    }

    /** How many comparisons had this verdict. */
    public long count(Verdict verdict) {
        return verdicts.getOrDefault(verdict, 0L);
    }

    /** A row for each engine and heuristic, in order of first appearance, whose work can be compared. */
    public List<Standing> standings() {
        Map<Entrant, Spent> shared = shared().work;
        List<Standing> standings = new ArrayList<>();
        unsearched.forEach((engine, idle) -> {
            List<Entrant> own = endings.keySet().stream()
                    .filter(entrant -> entrant.engine().equals(engine))
                    .toList();
            for (Entrant entrant : own.isEmpty() ? List.of(new Entrant(engine, Optional.empty())) : own) {
                Map<Status, Long> all = new HashMap<>(endings.getOrDefault(entrant, Map.of()));
                idle.forEach((ending, count) -> all.merge(ending, count, Long::sum));
                Spent spent = shared.get(entrant);
                standings.add(new Standing(
                        engine,
                        entrant.heuristic(),
                        Map.copyOf(all),
                        provenWrong.getOrDefault(entrant, 0L),
                        spent == null ? OptionalLong.empty() : OptionalLong.of(spent.expanded()),
                        Optional.ofNullable(spent).map(Spent::elapsed)));
            }
        });
        return standings;
    }

    /**
     * On how many instances the work of the {@link #standings()} is added up. They are those that a set of rows all
     * answered, and the set is the one that takes in the most searches, so a row that seldom finishes is left out.
     */
    public long sharedInstances() {
        return shared().instances;
    }

    private Group shared() {
        return groups.values().stream()
                .map(group -> groups.values().stream()
                        .filter(other -> other.work.size() > group.work.size()
                                && other.work.keySet().containsAll(group.work.keySet()))
                        .reduce(group, Group::plus))
                .max(Comparator.comparingLong(group -> group.instances * group.work.size()))
                .orElse(new Group(0, Map.of()));
    }
}
