package dev.fewest.benchmarks;

import dev.fewest.api.Problem;
import dev.fewest.api.Source;
import java.util.HashSet;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** What an author gets for writing the rules alone: nine discs of {@link Hanoi}. */
public class PlainRulesBfs extends Contest {
    private static final int DISCS = 9;

    private final List<Problem> problems = List.of(fewest.problem(new Hanoi(), Source.of(Integer.toString(DISCS))));

    @Setup
    public void prepare() {
        requireAgreement(textbook(), fewest());
    }

    @Benchmark
    public long fewest() {
        return totalDistance(problems, on("bfs"));
    }

    @Benchmark
    public long textbook() {
        return Textbook.distance("0".repeat(DISCS), "3".repeat(DISCS), new HashSet<>(), (towers, out) -> {
            int covered = 0;
            for (int disc = 0; disc < DISCS; disc++) {
                int from = 1 << (towers.charAt(disc) - '0');
                if ((covered & from) == 0) {
                    covered |= from;
                    for (int peg = 0; peg < Hanoi.PEGS; peg++) {
                        if ((covered >> peg & 1) == 0) {
                            out.accept(Textbook.with(towers, disc, (char) ('0' + peg)));
                        }
                    }
                }
            }
        });
    }
}
