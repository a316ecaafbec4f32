package dev.fewest.check.internal.laws;

import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.Rules;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A reader may letter its pieces afresh. That does no harm while the moves keep their names. */
final class Relabelling {
    private Relabelling() {}

    /** Whether the problems are the same at their starts, once the letters of one are exchanged for others. */
    static boolean relates(Problem one, Problem other) {
        String from = one.rules().print(one.start());
        String to = other.rules().print(other.start());
        if (from.length() != to.length() || one.isGoal(one.start()) != other.isGoal(other.start())) {
            return false;
        }
        Map<Character, Character> letters = new HashMap<>();
        for (int at = 0; at < from.length(); at++) {
            if (Character.isLetter(from.charAt(at)) && Character.isLetter(to.charAt(at))) {
                letters.put(from.charAt(at), to.charAt(at));
            }
        }
        return new HashSet<>(letters.values()).size() == letters.size()
                && respelt(from, letters).equals(to)
                && moves(one, letters).equals(moves(other, Map.of()));
    }

    private static List<String> moves(Problem problem, Map<Character, Character> letters) {
        Rules rules = problem.rules();
        Moves moves = new Moves(rules).from(problem.start());
        return IntStream.range(0, moves.size())
                .mapToObj(index -> rules.moveName(problem.start(), moves.move(index)) + " " + moves.cost(index) + " "
                        + respelt(rules.print(moves.state(index)), letters))
                .sorted()
                .toList();
    }

    private static String respelt(String text, Map<Character, Character> letters) {
        char[] respelt = text.toCharArray();
        for (int at = 0; at < respelt.length; at++) {
            respelt[at] = letters.getOrDefault(respelt[at], respelt[at]);
        }
        return new String(respelt);
    }
}
