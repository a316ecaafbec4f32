package dev.fewest.check.internal.laws;

import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.Rules;
import dev.fewest.check.internal.Breach;
import dev.fewest.check.internal.Findings;
import dev.fewest.check.internal.Law;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The laws between one puzzle's problems: reading one changes no other, and equal rules move alike. */
final class SharingLaws {
    private static final int STATES = 20;
    private static final int MOST_REMEMBERED = 60;

    private record Snapshot(Problem problem, List<int[]> states, List<String> moves, List<Boolean> goals) {}

    private final Findings findings;
    private final String command;
    private final List<Snapshot> earlier = new ArrayList<>();

    SharingLaws(Findings findings, String command) {
        this.findings = findings;
        this.command = command;
    }

    void check(Trial trial) {
        Problem problem = trial.problem();
        trial.once(Law.DETERMINISM, () -> {
            for (Snapshot snapshot : earlier) {
                compare(snapshot, problem);
            }
            if (earlier.size() < MOST_REMEMBERED) {
                List<int[]> states = trial.sample(trial.subjects(), STATES).stream()
                        .map(trial.space()::state)
                        .toList();
                earlier.add(new Snapshot(
                        problem,
                        states,
                        states.stream()
                                .map(state -> movesOf(problem.rules(), state))
                                .toList(),
                        states.stream().map(problem::isGoal).toList()));
            }
            return Optional.empty();
        });
    }

    private void compare(Snapshot snapshot, Problem later) {
        Problem problem = snapshot.problem();
        boolean equal = later.rules().equals(problem.rules());
        findings.tried(Law.EQUAL_RULES, equal ? 1 : 0);
        for (int at = 0; at < snapshot.states().size(); at++) {
            int[] state = snapshot.states().get(at);
            String moves = snapshot.moves().get(at);
            if (!movesOf(problem.rules(), state).equals(moves)
                    || problem.isGoal(state) != snapshot.goals().get(at)) {
                report(
                        Law.DETERMINISM,
                        problem,
                        state,
                        "its moves or its goal changed once " + later.source()
                                + " was read; keep nothing of an instance in the puzzle's fields");
                return;
            }
            if (equal && !movesOf(later.rules(), state).equals(moves)) {
                report(
                        Law.EQUAL_RULES,
                        problem,
                        state,
                        "the rules equal those of " + later.source() + ", which have other moves here");
                return;
            }
        }
    }

    private void report(Law law, Problem problem, int[] state, String detail) {
        findings.add(new Breach(law, detail, problem.source(), problem.rules().print(state), command, Long.MAX_VALUE));
    }

    private static String movesOf(Rules rules, int[] state) {
        StringBuilder text = new StringBuilder();
        try {
            Moves moves = new Moves(rules).from(state);
            for (int index = 0; index < moves.size(); index++) {
                text.append(moves.move(index))
                        .append(':')
                        .append(moves.cost(index))
                        .append('>')
                        .append(Arrays.hashCode(moves.state(index)))
                        .append(' ');
            }
        } catch (RuntimeException thrown) {
            text.append(thrown.getClass().getName());
        }
        return text.toString();
    }
}
