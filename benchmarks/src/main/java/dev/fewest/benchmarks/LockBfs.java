package dev.fewest.benchmarks;

import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** LeetCode 752: 50 locks with 50 deadends each. */
public class LockBfs extends Contest {
    private static final int INSTANCES = 50;
    private static final int DEADENDS = 50;

    private final List<String> targets = new ArrayList<>();
    private final List<List<String>> deadends = new ArrayList<>();
    private List<Problem> problems = List.of();

    @Setup
    public void prepare() {
        Random random = new Random(SEED);
        for (int instance = 0; instance < INSTANCES; instance++) {
            List<String> codes = random.ints(1, 10_000)
                    .distinct()
                    .limit(DEADENDS + 1L)
                    .mapToObj(code -> String.format(Locale.ROOT, "%04d", code))
                    .toList();
            targets.add(codes.get(0));
            deadends.add(codes.subList(1, codes.size()));
        }
        problems = parse();
        requireAgreement(textbook(), fewest());
    }

    @Benchmark
    public long fewest() {
        return totalDistance(problems, on("bfs"));
    }

    @Benchmark
    public long fewestFromText() {
        return totalDistance(parse(), on("bfs"));
    }

    @Benchmark
    public long textbook() {
        long total = 0;
        for (int index = 0; index < INSTANCES; index++) {
            total += Textbook.distance("0000", targets.get(index), new HashSet<>(deadends.get(index)), LockBfs::turns);
        }
        return total;
    }

    private List<Problem> parse() {
        return IntStream.range(0, INSTANCES)
                .mapToObj(index -> fewest.problem(
                        "lock", targets.get(index), Options.of("deadends", String.join(",", deadends.get(index)))))
                .toList();
    }

    private static void turns(String code, Consumer<String> out) {
        for (int wheel = 0; wheel < code.length(); wheel++) {
            char digit = code.charAt(wheel);
            out.accept(Textbook.with(code, wheel, digit == '9' ? '0' : (char) (digit + 1)));
            out.accept(Textbook.with(code, wheel, digit == '0' ? '9' : (char) (digit - 1)));
        }
    }
}
