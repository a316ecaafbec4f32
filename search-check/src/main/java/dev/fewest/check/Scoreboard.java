package dev.fewest.check;

import dev.fewest.host.Result;
import dev.fewest.host.Status;
import java.time.Duration;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Sums up the comparisons of a batch, in constant memory. One thread at a time may use it. */
public final class Scoreboard {
    private final Map<Verdict, Long> verdicts = new EnumMap<>(Verdict.class);
    private final Map<String, Score> scores = new LinkedHashMap<>();

    /** Creates an empty scoreboard. */
    public Scoreboard() {}

    /** Counts one more comparison. */
    public void add(Comparison comparison) {
        verdicts.merge(comparison.verdict(), 1L, Long::sum);
        for (Result result : comparison.results()) {
            Score score = scores.computeIfAbsent(result.work().engine(), Score::new);
            score.statuses.merge(result.status(), 1L, Long::sum);
            score.wrong += comparison.blame(result).isPresent() ? 1 : 0;
            score.expanded += result.work().expanded();
            score.elapsed = score.elapsed.plus(result.work().elapsed());
        }
    }

    /** How many comparisons had this verdict. */
    public long count(Verdict verdict) {
        return verdicts.getOrDefault(verdict, 0L);
    }

    /** Each engine's running totals, in order of first appearance. */
    public List<Score> scores() {
        return List.copyOf(scores.values());
    }

    /** One engine's totals over all its searches, with whatever heuristic and encoder. */
    public static final class Score {
        private final String engine;
        private final Map<Status, Long> statuses = new EnumMap<>(Status.class);
        private long wrong;
        private long expanded;
        private Duration elapsed = Duration.ZERO;

        private Score(String engine) {
            this.engine = engine;
        }

        /** The engine's name. */
        public String engine() {
            return engine;
        }

        /** How many searches ended with this status. */
        public long count(Status status) {
            return statuses.getOrDefault(status, 0L);
        }

        /** How many searches were proven wrong. */
        public long wrong() {
            return wrong;
        }

        /** States expanded. */
        public long expanded() {
            return expanded;
        }

        /** Time taken. */
        public Duration elapsed() {
            return elapsed;
        }
    }
}
