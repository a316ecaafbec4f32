package dev.fewest.app.solve;

import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.Rules;
import java.util.ArrayList;
import java.util.List;

/**
 * Splits what a user wrote into the names of moves. A name may itself hold spaces or commas, so the moves are played
 * as they are read, and the longest legal name wins.
 */
final class MoveList {
    private static final String SEPARATORS = ",;[]\"";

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
        return new MoveList(problem, text).read();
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
