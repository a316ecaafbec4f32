package dev.fewest.benchmarks;

import dev.fewest.api.Problem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** LeetCode 773: 100 boards of 2x3. The unsolvable half is a set of its own, since Fewest proves those by parity. */
public class SlidingBfs extends Contest {
    private static final int INSTANCES = 100;
    private static final int[][] NEIGHBOURS = {{1, 3}, {0, 2, 4}, {1, 5}, {0, 4}, {1, 3, 5}, {2, 4}};

    @Param({"solvable", "any"})
    public String boards = "solvable";

    private final List<String> cells = new ArrayList<>();
    private List<Problem> problems = List.of();

    @Setup
    public void prepare() {
        Random random = new Random(SEED);
        List<String> tiles = new ArrayList<>(List.of("0", "1", "2", "3", "4", "5"));
        while (cells.size() < INSTANCES) {
            Collections.shuffle(tiles, random);
            String board = String.join("", tiles);
            if (boards.equals("any") || textbookDistance(board) >= 0) {
                cells.add(board);
            }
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
        for (String board : cells) {
            total += textbookDistance(board);
        }
        return total;
    }

    private List<Problem> parse() {
        return cells.stream()
                .map(board -> fewest.problem("sliding", board.substring(0, 3) + "/" + board.substring(3)))
                .toList();
    }

    private static int textbookDistance(String start) {
        return Textbook.distance(start, "123450", new HashSet<>(), (board, out) -> {
            int blank = board.indexOf('0');
            for (int cell : NEIGHBOURS[blank]) {
                char[] next = board.toCharArray();
                next[blank] = next[cell];
                next[cell] = '0';
                out.accept(new String(next));
            }
        });
    }
}
