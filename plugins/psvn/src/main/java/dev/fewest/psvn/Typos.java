package dev.fewest.psvn;

import dev.fewest.api.Excerpt;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Refuses variables that were probably meant as something else. PSVN takes any word outside a position's domain for a
 * variable, so a slip would change the puzzle without a sign.
 */
final class Typos {
    private static final int MOST_WORDS_COMPARED = 256;
    private static final int SHORTEST_WORD = 3;

    /** A name that begins with one of these is always a variable. */
    private static final String MARKS = "?_$";

    private Typos() {}

    static void refuseAny(PsvnFile file) {
        List<Production> all = new ArrayList<>(file.rules());
        all.addAll(file.goals());
        Map<String, Integer> rulesUsing = new HashMap<>();
        for (Production rule : all) {
            uses(rule).keySet().forEach(variable -> rulesUsing.merge(variable, 1, Integer::sum));
        }
        for (Production rule : all) {
            Map<String, Integer> uses = uses(rule);
            Set<String> names = new HashSet<>();
            Set<String> bound = new HashSet<>();
            for (Term term : variables(rule.left())) {
                judge(term, uses, rulesUsing, false);
                names.add(term.token().key());
                bound.add(term.variable());
            }
            for (Term term : variables(rule.right())) {
                judge(term, uses, rulesUsing, true);
                Token token = term.token();
                if (names.contains(token.key()) && !bound.contains(term.variable())) {
                    throw token.refusal(
                            "has another domain on the left, so PSVN would not copy it, but try every value:"
                                    + " give both positions one domain, or rename it");
                }
            }
        }
    }

    private static List<Term> variables(List<Term> side) {
        return side.stream().filter(Term::isVariable).toList();
    }

    private static Map<String, Integer> uses(Production rule) {
        Map<String, Integer> uses = new HashMap<>();
        for (List<Term> side : List.of(rule.left(), rule.right())) {
            variables(side).forEach(term -> uses.merge(term.variable(), 1, Integer::sum));
        }
        return uses;
    }

    private static void judge(Term term, Map<String, Integer> uses, Map<String, Integer> rulesUsing, boolean onRight) {
        Token token = term.token();
        String key = token.key();
        if (key.indexOf('\\') >= 0) {
            throw token.refusal("has the backslash of PSVN's 2011 dialect, which is not"
                    + " read: write a rule for each value that is meant");
        }
        if (MARKS.indexOf(key.charAt(0)) >= 0) {
            return;
        }
        boolean lone = uses.getOrDefault(term.variable(), 0) == 1;
        boolean rare = key.length() >= SHORTEST_WORD && rulesUsing.getOrDefault(term.variable(), 0) == 1;
        // One letter on the right is how a rule is made to branch, and X, Y and Z are variables by custom.
        boolean usual = key.length() == 1 && (onRight || "XYZ".contains(key));
        String near = rare || (lone && !usual) ? nearest(key, term.domain()) : null;
        boolean misreadZero = key.equals("O") && term.domain().valueOf("0") != Domain.NO_VALUE;
        // A number out of range does not begin with a letter, and nor does a doubled or curled dash.
        if (near != null || !Character.isLetter(key.codePointAt(0)) || (lone && (isWord(key) || misreadZero))) {
            throw token.refusal("is no value of position " + (term.position() + 1) + ": write "
                    + (near == null ? "one of " + term.domain().choices() : near)
                    + ", or " + Excerpt.quoted("?" + token.text()) + " if it is a variable");
        }
    }

    private static boolean isWord(String key) {
        return key.length() >= SHORTEST_WORD && key.chars().allMatch(Character::isLetter);
    }

    private static @Nullable String nearest(String key, Domain domain) {
        List<String> words = domain.words();
        for (String word : words.subList(0, Math.min(MOST_WORDS_COMPARED, words.size()))) {
            if (!Token.isNumber(word) && isOneSlipFrom(key, word.toUpperCase(Locale.ROOT))) {
                return word;
            }
        }
        return null;
    }

    /** One letter more, fewer or other, or two exchanged. */
    private static boolean isOneSlipFrom(String one, String other) {
        int head = 0;
        int shorter = Math.min(one.length(), other.length());
        while (head < shorter && one.charAt(head) == other.charAt(head)) {
            head++;
        }
        int tail = 0;
        while (head + tail < shorter
                && one.charAt(one.length() - 1 - tail) == other.charAt(other.length() - 1 - tail)) {
            tail++;
        }
        int differing = Math.max(one.length(), other.length()) - head - tail;
        return differing <= 1
                || (differing == 2
                        && one.length() == other.length()
                        && one.charAt(head) == other.charAt(head + 1)
                        && one.charAt(head + 1) == other.charAt(head));
    }
}
