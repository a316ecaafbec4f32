package dev.fewest.host.internal.run;

import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.Rules;
import dev.fewest.api.engine.Outcome;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Plays moves through the plain rules, which alone decide what is a solution and what it costs. */
public final class Replay {
    private static final int MOST_NAMES_LISTED = 24;

    private final Problem problem;
    private final Rules rules;
    private final Moves legal;
    private final List<int[]> states = new ArrayList<>();
    private final int[] moves;
    private int[] here;
    private long cost;
    private boolean isLegal;
    private String reason = "";

    private Replay(Problem problem, int length) {
        this.problem = problem;
        rules = problem.rules();
        legal = new Moves(rules);
        moves = new int[length];
        here = problem.start();
        states.add(here);
    }

    static Replay of(Problem problem, Outcome solution) {
        Optional<int[]> ids = solution.moves();
        return ids.isPresent()
                ? ofIds(problem, ids.get())
                : ofStates(problem, solution.path().orElse(List.of()));
    }

    static Replay ofIds(Problem problem, int[] ids) {
        Replay replay = new Replay(problem, ids.length);
        for (int id : ids) {
            int index = replay.legal.from(replay.here).indexOf(id);
            if (index < 0) {
                return replay.illegal("(id " + id + ")");
            }
            replay.play(index);
        }
        return replay.finish();
    }

    private static Replay ofStates(Problem problem, List<int[]> path) {
        Replay replay = new Replay(problem, Math.max(0, path.size() - 1));
        if (path.isEmpty() || !Arrays.equals(path.get(0), replay.here)) {
            replay.reason = "the path does not begin at the start";
            return replay;
        }
        for (int[] next : path.subList(1, path.size())) {
            int index = replay.cheapest(candidate -> Arrays.equals(replay.legal.state(candidate), next));
            if (index < 0) {
                boolean printable = replay.rules.shape().contains(next);
                return replay.illegal("(to " + (printable ? replay.rules.print(next) : Arrays.toString(next)) + ")");
            }
            replay.play(index);
        }
        return replay.finish();
    }

    public static Replay ofNames(Problem problem, List<String> typed) {
        List<String> names = problem.rules().readMoves(problem.start(), typed);
        Replay replay = new Replay(problem, names.size());
        for (String name : names) {
            int index = replay.cheapest(candidate -> replay.name(candidate).equals(name));
            if (index < 0) {
                index = replay.onlyMatchInAnyCase(name);
            }
            if (index < 0) {
                return replay.illegal("(" + name + ")");
            }
            replay.play(index);
        }
        return replay.finish();
    }

    public boolean isLegal() {
        return isLegal;
    }

    public boolean solves() {
        return reason.isEmpty();
    }

    /** Why the moves are no solution; empty if they are one. */
    public String reason() {
        return reason;
    }

    public long cost() {
        return cost;
    }

    /** From the start, as far as the moves were legal. */
    public List<int[]> states() {
        return states;
    }

    int[] moveIds() {
        return moves.clone();
    }

    public List<String> moveNames() {
        List<String> names = new ArrayList<>();
        for (int step = 0; step + 1 < states.size(); step++) {
            names.add(rules.moveName(states.get(step), moves[step]));
        }
        return Collections.unmodifiableList(names);
    }

    public List<String> printedStates() {
        List<String> printed = new ArrayList<>(states.size());
        for (int[] state : states) {
            printed.add(rules.print(state));
        }
        return Collections.unmodifiableList(printed);
    }

    private int onlyMatchInAnyCase(String name) {
        int[] matches = IntStream.range(0, legal.size())
                .filter(index -> name(index).equalsIgnoreCase(name))
                .toArray();
        return matches.length == 1 ? matches[0] : -1;
    }

    private int cheapest(IntPredicate wanted) {
        legal.from(here);
        int best = -1;
        for (int index = 0; index < legal.size(); index++) {
            if (wanted.test(index) && (best < 0 || legal.cost(index) < legal.cost(best))) {
                best = index;
            }
        }
        return best;
    }

    private String name(int index) {
        return rules.moveName(here, legal.move(index));
    }

    private void play(int index) {
        moves[states.size() - 1] = legal.move(index);
        cost = Math.addExact(cost, legal.cost(index));
        here = legal.state(index).clone();
        states.add(here);
    }

    private Replay illegal(String move) {
        String names = IntStream.range(0, Math.min(legal.size(), MOST_NAMES_LISTED))
                .mapToObj(this::name)
                .collect(Collectors.joining(" ", "", legal.size() > MOST_NAMES_LISTED ? " ..." : ""));
        reason = "move " + states.size() + " " + move + " is not legal at " + rules.print(here)
                + (legal.size() == 0 ? ", where no move is" : "; the legal moves are " + names);
        return this;
    }

    private Replay finish() {
        isLegal = true;
        reason = problem.isGoal(here) ? "" : "the moves end at " + rules.print(here) + ", which is not a goal";
        return this;
    }
}
