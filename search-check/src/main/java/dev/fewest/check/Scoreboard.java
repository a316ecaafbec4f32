package dev.fewest.check;

import dev.fewest.host.Result;
import dev.fewest.host.Status;
import java.time.Duration;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Sums up the comparisons of a batch, in constant memory. One thread at a time may use it. */
public final class Scoreboard {
    private final Map<Verdict, Long> verdicts = new EnumMap<>(Verdict.class);
    private final Map<String, Score> scores = new LinkedHashMap<>();
    private final Map<Pairing, SearchTotals> tallies = new LinkedHashMap<>();

    /** By engine, the instances that it declined or that a proof settled, which no heuristic had a part in. */
    private final Map<String, SearchTotals> unsearched = new HashMap<>();

    /** The instances, grouped by who answered them. */
    private final Map<Set<Pairing>, Group> groups = new LinkedHashMap<>();

    private static final class Group {
        private final Map<Pairing, SearchTotals> tallies = new HashMap<>();
        private long instances;

        void add(long count, Map<Pairing, SearchTotals> more) {
            instances += count;
            more.forEach((pairing, tally) -> tallies.merge(pairing, tally, SearchTotals::plus));
        }
    }

    /** Creates an empty scoreboard. */
    public Scoreboard() {}

    /** Counts one more comparison. */
    public void add(Comparison comparison) {
        verdicts.merge(comparison.verdict(), 1L, Long::sum);
        Map<Pairing, SearchTotals> searches = new LinkedHashMap<>();
        for (Result result : comparison.results()) {
            SearchTotals tally =
                    SearchTotals.of(result, comparison.blame(result).isPresent());
            Score score = scores.computeIfAbsent(result.work().engine(), Score::new);
            score.tally = score.tally.plus(tally);
            // Of the searches that differ in the encoder alone, the first stands, unless a later one went wrong.
            boolean faulty = tally.wrong() > 0 || result.status() == Status.ERROR;
            searches.merge(Pairing.of(result), tally, (first, later) -> faulty && first.wrong() == 0 ? later : first);
        }
        searches.forEach((pairing, tally) -> {
            if (pairing.heuristic().isEmpty() && tally.expanded() == 0 && tally.wrong() == 0) {
                unsearched.merge(pairing.engine(), tally, SearchTotals::plus);
            } else {
                tallies.merge(pairing, tally, SearchTotals::plus);
            }
        });
        searches.values().removeIf(tally -> !tally.isAnswered());
        if (searches.values().stream().anyMatch(tally -> tally.expanded() > 0)) {
            groups.computeIfAbsent(Set.copyOf(searches.keySet()), key -> new Group())
                    .add(1, searches);
        }
    }

    /** How many comparisons had this verdict. */
    public long count(Verdict verdict) {
        return verdicts.getOrDefault(verdict, 0L);
    }

    /** A row for each engine and heuristic, in order of first appearance, whose work can be compared. */
    public List<Standing> standings() {
        Map<Pairing, SearchTotals> shared = shared().tallies;
        return scores.keySet().stream()
                .flatMap(engine -> pairingsOf(engine).stream())
                .map(pairing -> new Standing(
                        pairing,
                        tallies.getOrDefault(pairing, SearchTotals.NONE)
                                .plus(unsearched.getOrDefault(pairing.engine(), SearchTotals.NONE)),
                        shared.get(pairing)))
                .toList();
    }

    /**
     * On how many instances the work of the {@link #standings()} is added up. They are those that a set of rows all
     * answered, and the set is the one that takes in the most searches, so a row that seldom finishes is left out.
     */
    public long sharedInstances() {
        return shared().instances;
    }

    private List<Pairing> pairingsOf(String engine) {
        List<Pairing> own = tallies.keySet().stream()
                .filter(pairing -> pairing.engine().equals(engine))
                .toList();
        return own.isEmpty() ? List.of(new Pairing(engine, Optional.empty())) : own;
    }

    private Group shared() {
        return groups.keySet().stream()
                .map(this::answeredBy)
                .max(Comparator.comparingLong(group -> group.instances * group.tallies.size()))
                .orElseGet(Group::new);
    }

    private Group answeredBy(Set<Pairing> rows) {
        Group all = new Group();
        groups.forEach((answered, group) -> {
            if (answered.containsAll(rows)) {
                all.add(group.instances, group.tallies);
            }
        });
        all.tallies.keySet().retainAll(rows);
        return all;
    }

    /** Each engine's running totals, in order of first appearance. To rank engines, use {@link #standings()}. */
    public List<Score> scores() {
        return List.copyOf(scores.values());
    }

    /** One engine's totals over all its searches, with whatever heuristic and encoder. */
    public static final class Score {
        private final String engine;
        private SearchTotals tally = SearchTotals.NONE;

        private Score(String engine) {
            this.engine = engine;
        }

        /** The engine's name. */
        public String engine() {
            return engine;
        }

        /** How many searches ended with this status. */
        public long count(Status status) {
            return tally.count(status);
        }

        /** How many searches were proven wrong. */
        public long wrong() {
            return tally.wrong();
        }

        /** States expanded. */
        public long expanded() {
            return tally.expanded();
        }

        /** Time taken. */
        public Duration elapsed() {
            return tally.elapsed();
        }
    }
}
