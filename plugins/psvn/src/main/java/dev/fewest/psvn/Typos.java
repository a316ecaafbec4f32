package dev.fewest.psvn;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds variables that were probably meant as constants, since PSVN takes any word outside a domain for a variable. */
final class Typos {
    private static final int MOST_WARNINGS = 10;
    private static final int MOST_WORDS_COMPARED = 256;
    private static final int SHORTEST_WORD = 3;

    private final Map<String, Integer> rulesUsing = new HashMap<>();
    private final Set<String> warned = new HashSet<>();
    private final List<String> warnings = new ArrayList<>();

    private Typos() {}

    /** Each begins with its line. */
    static List<String> in(PsvnFile file) {
        Typos typos = new Typos();
        List<Rule> all = new ArrayList<>(file.rules());
        all.addAll(file.goals());
        List<Map<String, Integer>> uses = new ArrayList<>();
        for (Rule rule : all) {
            uses.add(typos.count(rule));
        }
        for (int at = 0; at < all.size(); at++) {
            boolean isGoal = at >= file.rules().size();
            for (Term term : all.get(at).left()) {
                typos.judge(term, uses.get(at), isGoal, false);
            }
            for (Term term : all.get(at).right()) {
                typos.judge(term, uses.get(at), false, true);
            }
        }
        return typos.warnings;
    }

    private Map<String, Integer> count(Rule rule) {
        Map<String, Integer> uses = new HashMap<>();
        for (List<Term> side : List.of(rule.left(), rule.right())) {
            for (Term term : side) {
                if (term.isVariable()) {
                    uses.put(term.variable(), uses.getOrDefault(term.variable(), 0) + 1);
                }
            }
        }
        for (String variable : uses.keySet()) {
            rulesUsing.put(variable, rulesUsing.getOrDefault(variable, 0) + 1);
        }
        return uses;
    }

    private void judge(Term term, Map<String, Integer> uses, boolean inGoal, boolean onRight) {
        if (!term.isVariable() || warnings.size() == MOST_WARNINGS) {
            return;
        }
        String key = term.token().key();
        boolean lone = uses.getOrDefault(term.variable(), 0) == 1;
        boolean rare = key.length() >= SHORTEST_WORD && rulesUsing.getOrDefault(term.variable(), 0) == 1;
        // One letter on the right is how a rule is made to branch.
        String near = rare || (lone && (key.length() > 1 || !onRight)) ? nearest(key, term.domain()) : null;
        boolean suspect = near != null
                || !beginsLikeAName(key)
                || (lone && (inGoal || isWord(key) || isMisreadDigit(key, term.domain())));
        if (suspect && warned.add(term.variable())) {
            warnings.add(term.token().line() + ": " + term.token().quoted() + " is no value of position "
                    + (term.position() + 1)
                    + ", so PSVN reads it as a variable, which "
                    + (onRight && lone ? "takes every value" : "matches any value")
                    + "; if that is a typo, write "
                    + (near == null ? "one of " + term.domain().choices() : near));
        }
    }

    /** A number out of range does not, and nor does a doubled or curled dash. */
    private static boolean beginsLikeAName(String key) {
        return Character.isLetter(key.charAt(0)) || "_?$".indexOf(key.charAt(0)) >= 0;
    }

    private static boolean isWord(String key) {
        return key.length() >= SHORTEST_WORD && key.chars().allMatch(Character::isLetter);
    }

    private static boolean isMisreadDigit(String key, Domain domain) {
        return key.equals("O") && domain.valueOf("0") != Domain.NO_VALUE;
    }

    private static @Nullable String nearest(String key, Domain domain) {
        List<String> words = domain.words();
        for (String word : words.subList(0, Math.min(MOST_WORDS_COMPARED, words.size()))) {
            Token value = Token.of(word, 0);
            if (!value.isNumber() && isOneSlipFrom(key, value.key())) {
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
