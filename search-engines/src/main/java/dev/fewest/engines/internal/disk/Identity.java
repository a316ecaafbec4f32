package dev.fewest.engines.internal.disk;

import dev.fewest.api.Excerpt;
import dev.fewest.api.Moves;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Shape;
import dev.fewest.api.kit.StateSpace;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Tells whether a work folder belongs to a problem. */
final class Identity {
    private static final int STATES_IN_FINGERPRINT = 256;

    private Identity() {}

    /** For people: what the folder was made for. It is shown, and never compared. */
    static String describe(StateSpace space) {
        Problem problem = space.problem();
        String text = problem.puzzle().name() + " " + problem.source() + (space.isReversed() ? " from the goal" : "");
        return Excerpt.of(text.replaceAll("\\p{Cntrl}", " "), 200);
    }

    /**
     * A digest of the source and the direction, and of the moves near the start, which shows most changes to a plugin's
     * rules. An option at its default is left out, so that a puzzle can gain options.
     */
    static String digest(StateSpace space) {
        Problem problem = space.problem();
        StringBuilder facts = new StringBuilder();
        addFact(facts, problem.puzzle().name());
        addFact(facts, problem.source().text());
        Options options = problem.source().options();
        List<Option> declared = new ArrayList<>(problem.puzzle().options());
        declared.sort(Comparator.comparing(Option::name));
        for (Option option : declared) {
            Optional<String> value = options.contents(option).or(() -> options.find(option));
            if (value.isPresent() && !value.equals(option.defaultValue())) {
                addFact(facts, option.name());
                addFact(facts, value.get());
            }
        }
        for (String change : problem.changes()) {
            addFact(facts, change);
        }
        addFact(facts, space.isReversed() ? "goal" : "start");
        if (space.mergesTwins()) {
            addFact(facts, "twins of " + Arrays.toString(space.encode(problem.start())));
        }
        Shape shape = problem.rules().shape();
        int[] sizes = IntStream.range(0, shape.slots()).map(shape::size).toArray();
        addFact(facts, Arrays.toString(sizes));
        addNeighbourhood(facts, problem);
        try {
            return HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256")
                            .digest(facts.toString().getBytes(StandardCharsets.UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }

    /** Takes states in sorted order, so that the order of a puzzle's moves does not matter. */
    private static void addNeighbourhood(StringBuilder facts, Problem problem) {
        Set<int[]> seen = new TreeSet<>(Arrays::compare);
        Queue<int[]> queue = new ArrayDeque<>(List.of(problem.start()));
        seen.add(problem.start());
        Moves moves = new Moves(problem.rules());
        for (int taken = 0; taken < STATES_IN_FINGERPRINT && !queue.isEmpty(); taken++) {
            int[] state = queue.remove();
            Set<int[]> children = new TreeSet<>(Arrays::compare);
            moves.from(state);
            for (int index = 0; index < moves.size(); index++) {
                children.add(moves.state(index).clone());
            }
            addFact(facts, Arrays.toString(state) + children.size() + problem.isGoal(state));
            for (int[] child : children) {
                if (seen.size() < STATES_IN_FINGERPRINT && seen.add(child)) {
                    queue.add(child);
                }
            }
        }
    }

    private static void addFact(StringBuilder facts, String fact) {
        facts.append(fact.length()).append(':').append(fact);
    }
}
