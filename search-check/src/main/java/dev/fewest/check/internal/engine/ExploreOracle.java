package dev.fewest.check.internal.engine;

import dev.fewest.api.Derivation;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Scope;
import dev.fewest.check.internal.CommandLines;
import dev.fewest.check.internal.Flaw;
import dev.fewest.check.internal.Law;
import dev.fewest.check.internal.StateGraph;
import dev.fewest.check.internal.StateKey;
import dev.fewest.host.Exploration;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import dev.fewest.host.Status;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Counts layers, of which those that were finished must be right even at a limit. */
record ExploreOracle(Fewest host, Request request, Scope scope) implements Oracle {
    @Override
    public Ruling run(KnownProblem known) {
        Exploration result = host.explore(known.problem(), scope, request);
        Optional<Flaw> flaw = result.failure().equals(Optional.of(Status.ERROR))
                ? Flaw.of(Law.EXPLORER, result.reason())
                : judge(result, layers(known.problem()));
        return new Ruling(List.of(Law.EXPLORER), result.isComplete(), result.reason(), flaw);
    }

    private static Optional<Flaw> judge(Exploration result, List<Set<StateKey>> layers) {
        List<Long> sizes = layers.stream().map(layer -> (long) layer.size()).toList();
        List<Long> given = result.layers();
        if (!given.equals(result.isComplete() ? sizes : sizes.subList(0, Math.min(given.size(), sizes.size())))) {
            return Flaw.of(Law.EXPLORER, "its layers are " + given + ", not " + sizes);
        }
        return result.farthest().stream()
                .filter(state -> !layers.get(given.size() - 1).contains(new StateKey(state)))
                .findFirst()
                .flatMap(state -> Flaw.of(Law.EXPLORER, Arrays.toString(state) + " is not in the last layer"));
    }

    private List<Set<StateKey>> layers(Problem problem) {
        StateGraph space = KnownProblem.list(problem);
        long[] depths = space.depths(scope.isFromGoal());
        boolean beyondStart = problem.goals().isPresent()
                && Derivation.of(problem).predecessors().isPresent();
        SortedMap<Long, Set<StateKey>> layers = new TreeMap<>();
        for (int state = 0; state < space.size(); state++) {
            if (depths[state] <= scope.maxDepth() && (beyondStart || space.fromStart(state) != StateGraph.NO_PATH)) {
                layers.computeIfAbsent(depths[state], depth -> new HashSet<>()).add(new StateKey(space.state(state)));
            }
        }
        return List.copyOf(layers.values());
    }

    @Override
    public String command(Problem problem, Law broken, CommandLines commands) {
        List<String> flags = new ArrayList<>(
                List.of("--engine", request.engineName(), "--from", scope.isFromGoal() ? "goal" : "start"));
        if (scope.maxDepth() < Integer.MAX_VALUE) {
            flags.addAll(List.of("--max-depth", Integer.toString(scope.maxDepth())));
        }
        flags.addAll(List.of("--max-expanded", Long.toString(request.maxExpanded())));
        return commands.line("explore", problem, flags, request.options());
    }
}
