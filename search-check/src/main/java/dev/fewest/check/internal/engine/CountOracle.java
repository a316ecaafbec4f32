package dev.fewest.check.internal.engine;

import dev.fewest.api.Problem;
import dev.fewest.check.internal.CommandLines;
import dev.fewest.check.internal.Flaw;
import dev.fewest.check.internal.Law;
import dev.fewest.check.internal.StateGraph;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Counts the cheapest solutions, and lists the first of them. */
record CountOracle(Fewest host, Request request) implements Oracle {
    private static final int MOST_LISTED = 200;

    @Override
    public Ruling run(KnownProblem known) {
        List<List<String>> listed = new ArrayList<>();
        Result result = host.solveAll(
                known.problem(), request, each -> listed.add(each.moves()) && listed.size() < MOST_LISTED);
        Optional<Flaw> flaw = result.status() == Status.ERROR
                ? Flaw.of(Law.SOLUTIONS, result.reason())
                : result.solutions().flatMap(count -> judge(count, listed, KnownProblem.list(known.problem())));
        return new Ruling(List.of(Law.SOLUTIONS), result.solutions().isPresent(), result.reason(), flaw);
    }

    private static Optional<Flaw> judge(BigInteger count, List<List<String>> listed, StateGraph space) {
        Optional<BigInteger> truth = ways(space, 0, new HashMap<>());
        if (!truth.equals(Optional.of(count))) {
            String right =
                    truth.map(ways -> "there are " + ways).orElse("a cycle that costs nothing makes them endless");
            return Flaw.of(Law.SOLUTIONS, "it counts " + count + " solutions, but " + right);
        }
        int distinct = new HashSet<>(listed).size();
        int wanted = count.min(BigInteger.valueOf(MOST_LISTED)).intValue();
        return distinct == listed.size() && distinct == wanted
                ? Optional.empty()
                : Flaw.of(Law.SOLUTIONS, "of " + count + " it lists " + listed.size() + ", " + distinct + " distinct");
    }

    /** The cheapest ways from a state to a goal; empty if they are endless. */
    private static Optional<BigInteger> ways(StateGraph space, int state, Map<Integer, Optional<BigInteger>> known) {
        if (space.isGoal(state)) {
            return Optional.of(BigInteger.ONE);
        }
        Optional<BigInteger> earlier = known.putIfAbsent(state, Optional.empty());
        if (earlier != null) {
            return earlier;
        }
        BigInteger sum = BigInteger.ZERO;
        for (StateGraph.Link link : space.leaving(state)) {
            long rest = space.toGoal(link.to());
            if (rest != StateGraph.NO_PATH && rest + link.cost() == space.toGoal(state)) {
                Optional<BigInteger> onward = ways(space, link.to(), known);
                if (onward.isEmpty()) {
                    return onward;
                }
                sum = sum.add(onward.get());
            }
        }
        known.put(state, Optional.of(sum));
        return Optional.of(sum);
    }

    @Override
    public String command(Problem problem, Law broken, CommandLines commands) {
        return commands.line(
                "solve", problem, List.of("--engine", request.engineName(), "--count", "--all"), request.options());
    }
}
