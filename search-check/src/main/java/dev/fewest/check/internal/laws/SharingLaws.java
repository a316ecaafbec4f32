package dev.fewest.check.internal.laws;

import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Source;
import dev.fewest.check.internal.Law;
import dev.fewest.host.Fewest;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;

/** The laws between one puzzle's problems: reading one changes no other, earlier or later, and equal rules move alike. */
final class SharingLaws {
    private static final int STATES = 20;
    private static final int MOST_REMEMBERED = 60;
    private static final long NANOS_FOR_FRESH_COPIES = 2_000_000_000;

    /** What a problem said of a state when it was new. */
    private record Answered(Problem problem, IntBuffer state, long digest) {}

    private final Fewest host;
    private final Puzzle puzzle;
    private final List<Answered> earlier = new ArrayList<>();
    private long nanosSpent;

    SharingLaws(Puzzle puzzle, Fewest host) {
        this.puzzle = puzzle;
        this.host = host;
    }

    void check(Trial trial) {
        Problem later = trial.problem;
        for (Answered old : earlier) {
            int[] state = old.state.array();
            boolean equal = later.rules().equals(old.problem.rules());
            trial.findings.tried(Law.EQUAL_RULES, equal ? 1 : 0);
            if (digest(old.problem, old.problem, state) != old.digest) {
                String detail = "its moves or its goal changed once " + later.source()
                        + " was read; keep nothing of an instance in the puzzle's fields";
                trial.findings.fail(Law.DETERMINISM, detail, old.problem.source());
            } else if (equal && digest(old.problem, later, state) != old.digest) {
                String detail = "at " + old.problem.rules().print(state) + " its rules have other moves than those of "
                        + later.source() + ", which they equal";
                trial.findings.fail(Law.EQUAL_RULES, detail, old.problem.source());
            }
        }
        if (earlier.size() < MOST_REMEMBERED * STATES && trial.branching * later.start().length < Trial.BRIEF) {
            for (int[] state : trial.sampleStates(STATES)) {
                earlier.add(new Answered(later, IntBuffer.wrap(state), digest(later, later, state)));
            }
        }
        compareWithFresh(trial);
    }

    /** A copy may be slow to load, so half of the time is kept for options that have not been met. */
    private void compareWithFresh(Trial trial) {
        boolean novel =
                trial.findings.isFirst("options " + trial.problem.source().options());
        if (nanosSpent > NANOS_FOR_FRESH_COPIES / (novel && trial.mostStates == Trial.GLANCE ? 1 : 2)) {
            return;
        }
        long began = System.nanoTime();
        Source source = trial.problem.source();
        Puzzle copy = FreshLoader.copyOf(puzzle).orElse(null);
        if (copy == null) {
            trial.findings.note(
                    "not covered, as the puzzle has no constructor without arguments: what it remembers of other instances");
            return;
        }
        try {
            Lockstep lockstep = new Lockstep(trial, Law.FRESH, "a fresh copy of the plugin");
            Broken.guard(Law.FRESH, null, () -> lockstep.compare(host.problem(copy, source), STATES));
        } catch (Broken broken) {
            String advice = "; build the rules in parse, since equal ones share what is derived from them";
            trial.findings.fail(Law.FRESH, "after other instances, " + broken.detail() + advice, source);
        }
        nanosSpent += System.nanoTime() - began;
    }

    private static long digest(Problem goalOf, Problem movesOf, int[] state) {
        try {
            return VettedMoves.digest(goalOf, new Moves(movesOf.rules()).from(state), state);
        } catch (RuntimeException thrown) {
            return -1;
        }
    }
}
