package dev.fewest.engines.internal.deepening;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Orders an iteration's branches by how near they came to a goal in the iteration before (after Powley
 * and Korf, 1991). The last iteration is the largest and ends at its first solution, so its order matters most.
 */
final class BranchOrder {
    /** What a move that was cut off last time adds to its parent's score. */
    private static final int UNSEEN = 2;

    /** By a hash of some first moves: the lowest estimate met below them. A collision can only make the order worse. */
    private final Map<Long, Integer> scores = new HashMap<>();

    private int depth;

    void learn(List<DepthFirst.Branch> branches, int[] closest) {
        scores.clear();
        for (int index = 0; index < branches.size(); index++) {
            long prefix = 0;
            depth = branches.get(index).moves().length;
            for (int move : branches.get(index).moves()) {
                prefix = extended(prefix, move);
                scores.merge(prefix, closest[index], Math::min);
            }
        }
    }

    List<DepthFirst.Branch> bestFirst(List<DepthFirst.Branch> branches) {
        return branches.stream()
                .map(branch -> Map.entry(score(branch.moves()), branch))
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .toList();
    }

    private int score(int[] moves) {
        int score = Integer.MAX_VALUE / 2;
        long prefix = 0;
        for (int step = 0; step < Math.min(depth, moves.length); step++) {
            prefix = extended(prefix, moves[step]);
            score = scores.getOrDefault(prefix, score + UNSEEN);
        }
        return score;
    }

    private static long extended(long prefix, int move) {
        return (prefix + move + 1) * 0x9E3779B97F4A7C15L;
    }
}
