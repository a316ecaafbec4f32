package dev.fewest.check.internal.laws;

import static dev.fewest.check.internal.laws.Broken.require;

import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.check.internal.Law;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays two problems side by side. They may number their states differently, so states are matched as they print. */
record Lockstep(Trial trial, Law law, String otherName) {
    private static final int WALKS = 8;

    /** A state, and the least cost of a move to it as the user sees it. */
    @SuppressWarnings("ArrayRecordComponent") // Arrivals are never compared.
    private record Arrival(int[] state, BigDecimal cost) {}

    /** Compares so many states around the start, and as many again on walks. It throws {@link Broken} at a difference. */
    boolean compare(Problem other, int most) {
        int[] start = trial.problem.start();
        String theirs = other.rules().print(other.start());
        require(
                trial.print(start).equals(theirs),
                () -> "the start is " + trial.print(start) + ", but " + theirs + " to " + otherName);
        List<int[][]> pairs = new ArrayList<>();
        pairs.add(new int[][] {start, other.start()});
        Set<String> seen = new HashSet<>(Set.of(theirs));
        int next = 0;
        for (; next < pairs.size() && pairs.size() <= most; next++) {
            step(other, pairs.get(next))
                    .forEach((text, pair) -> pairs.addAll(seen.add(text) ? Collections.singleton(pair) : Set.of()));
        }
        for (int walk = 0; next < pairs.size() && walk < WALKS; walk++) {
            List<int[][]> onward = pairs;
            for (long left = most / WALKS / (1 + trial.branching); left >= 0 && !onward.isEmpty(); left--) {
                onward = List.copyOf(step(other, onward.get(trial.random.nextInt(onward.size())))
                        .values());
            }
        }
        return true;
    }

    /** Compares one state, and gives the pairs that it leads to. */
    private Map<String, int[][]> step(Problem other, int[][] pair) {
        trial.context.checkpoint();
        trial.findings.tried(law, 1);
        String here = trial.print(pair[0]);
        if (trial.problem.isGoal(pair[0]) != other.isGoal(pair[1])) {
            String how = other.isGoal(pair[1]) ? " is a goal only to " : " is no goal to ";
            throw new Broken(law, pair[0], here + how + otherName);
        }
        Map<String, Arrival> own = arrivals(trial.problem, pair[0]);
        Map<String, Arrival> theirs = arrivals(other, pair[1]);
        Map<String, int[][]> pairs = new TreeMap<>();
        for (String end :
                Stream.concat(own.keySet().stream(), theirs.keySet().stream()).toList()) {
            Arrival one = own.get(end);
            Arrival two = theirs.get(end);
            if (one == null || two == null || one.cost.compareTo(two.cost) != 0) {
                String both = "it has " + spell(one) + ", but " + otherName + " has " + spell(two);
                throw new Broken(law, pair[0], "from " + here + " to " + end + " " + both);
            }
            pairs.put(end, new int[][] {one.state, two.state});
        }
        return pairs;
    }

    /** A move that changes nothing is left out, since no cheapest solution has one. */
    private static Map<String, Arrival> arrivals(Problem problem, int[] state) {
        Moves moves = new Moves(problem.rules()).from(state);
        Map<String, Arrival> arrivals = new TreeMap<>();
        for (int index = 0; index < moves.size(); index++) {
            Arrival arrival =
                    new Arrival(moves.state(index), problem.costScale().toUser(moves.cost(index)));
            arrivals.merge(
                    problem.rules().print(arrival.state),
                    arrival,
                    (one, two) -> one.cost.compareTo(two.cost) <= 0 ? one : two);
        }
        arrivals.remove(problem.rules().print(state));
        return arrivals;
    }

    private static String spell(@Nullable Arrival arrival) {
        return arrival == null ? "no move" : "a move for " + arrival.cost.toPlainString();
    }
}
