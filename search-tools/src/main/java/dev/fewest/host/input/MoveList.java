package dev.fewest.host.input;

import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.Rules;
import dev.fewest.host.Verification;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Splits what a user wrote into the names of moves. A name may itself hold spaces or commas, so the moves are played
 * as they are read, and the longest legal name wins.
 */
final class MoveList {
    private static final String SEPARATORS = ",;[]\"";
    private static final int MOST_SAMPLED = 500;

    private final Rules rules;
    private final Moves legal;
    private final String text;
    private int[] here;
    private int position;

    private MoveList(Problem problem, String text) {
        rules = problem.rules();
        legal = new Moves(rules);
        here = problem.start();
        this.text = text;
    }

    /** The names. From the first word that is no legal move, the rest are plain words, which the rules may yet know. */
    static List<String> split(Problem problem, String text) {
        return hasOwnBrackets(problem, text) ? List.of(text) : new MoveList(problem, text).read();
    }

    /** A cube's {@code [R, U]} is a commutator, not a list. Plain rules are only ever given single words. */
    private static boolean hasOwnBrackets(Problem problem, String text) {
        return problem.declaredRules().isPresent()
                && text.contains("[")
                && problem.rules().readMoves(problem.start(), List.of(text)).stream()
                        .noneMatch(name -> name.contains("["));
    }

    /** How moves are spelt, if the one that was not legal is no move's name at any state nearby; otherwise empty. */
    static String hint(Problem problem, List<String> typed, Verification failed) {
        Rules rules = problem.rules();
        List<int[]> states = new ArrayList<>(failed.played().states());
        String unread = rules.readMoves(problem.start(), typed).get(states.size() - 1);
        Set<String> names = new LinkedHashSet<>();
        Moves moves = new Moves(rules);
        for (int next = 0; next < states.size() && names.size() < MOST_SAMPLED; next++) {
            moves.from(states.get(next));
            for (int index = 0; index < moves.size(); index++) {
                names.add(rules.moveName(states.get(next), moves.move(index)));
                if (states.size() < MOST_SAMPLED) {
                    states.add(moves.state(index).clone());
                }
            }
        }
        if (names.stream().anyMatch(unread::equalsIgnoreCase)) {
            return "";
        }
        String sample = names.stream().limit(3).collect(Collectors.joining(" "));
        return (". Write moves between spaces or commas" + (sample.isEmpty() ? "" : ", spelt as in '" + sample + "'")
                        + ". " + problem.puzzle().moveNotation())
                .stripTrailing();
    }

    private List<String> read() {
        List<String> names = new ArrayList<>();
        legal.from(here);
        boolean lost = false;
        while (position < text.length()) {
            int index = lost ? -1 : match();
            if (index >= 0) {
                int end = position + name(index).length();
                names.add(text.substring(position, end));
                position = end;
                here = legal.state(index).clone();
                legal.from(here);
            } else if (endsWord(position)) {
                position++;
            } else {
                int end = position;
                while (!endsWord(end)) {
                    end++;
                }
                names.add(text.substring(position, end));
                position = end;
                lost = true;
            }
        }
        return names;
    }

    private int match() {
        int exact = longestMatch(false);
        return exact < 0 ? longestMatch(true) : exact;
    }

    private int longestMatch(boolean anyCase) {
        int best = -1;
        int longest = 0;
        for (int index = 0; index < legal.size(); index++) {
            String name = name(index);
            boolean better = name.length() > longest
                    || (best >= 0 && name.length() == longest && legal.cost(index) < legal.cost(best));
            if (better
                    && text.regionMatches(anyCase, position, name, 0, name.length())
                    && endsWord(position + name.length())) {
                best = index;
                longest = name.length();
            }
        }
        return best;
    }

    private String name(int index) {
        return rules.moveName(here, legal.move(index));
    }

    private boolean endsWord(int at) {
        return at == text.length()
                || Character.isWhitespace(text.charAt(at))
                || Character.isSpaceChar(text.charAt(at))
                || SEPARATORS.indexOf(text.charAt(at)) >= 0;
    }
}
