package dev.fewest.psvn;

import dev.fewest.api.Excerpt;
import dev.fewest.api.Moves;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A PSVN file, parsed: domains, the positions of a state, then rules and goals. */
final class PsvnFile {
    private static final int MOST_POSITIONS = 4096;
    private static final int MOST_VALUES = 65_536;
    private static final Set<String> KEYWORDS = Set.of("=>", "LABEL", "COST", "GOAL", "DOMAIN");

    private final Tokens tokens;
    private final Map<String, Domain> domains = new LinkedHashMap<>();
    private final List<Domain> positions = new ArrayList<>();
    private final String comment;
    private final List<Production> rules = new ArrayList<>();
    private final List<Production> goals = new ArrayList<>();

    PsvnFile(String name, String text) {
        tokens = new Tokens(name, text);
        while (tokens.skip("DOMAIN")) {
            declareDomain();
        }
        Token opening = tokens.peek();
        if (domains.isEmpty()
                && opening != null
                && !Character.isDigit(opening.key().charAt(0))) {
            throw opening.refusal("cannot begin a PSVN file: write any DOMAINs, the number of positions, their"
                    + " domains, the rules and a goal, as in '2  3 3  X Y => Y X  GOAL 0 1'");
        }
        long count = tokens.number("the number of positions in a state", 1, MOST_POSITIONS);
        while (positions.size() < count) {
            positions.add(domain(tokens.take("a domain for each of the " + count + " positions"), count));
        }
        comment = tokens.comment();
        for (Token first = tokens.peek(); first != null; first = tokens.peek()) {
            if (tokens.skip("GOAL")) {
                goals.add(new Production(first, "GOAL", 0, side("the goal", false), List.of()));
            } else {
                rules.add(rule(first));
            }
        }
        if (goals.isEmpty()) {
            throw tokens.last().fault("the file ends with no 'GOAL': add GOAL and " + count + " values");
        }
    }

    List<Domain> positions() {
        return positions;
    }

    List<Domain> domains() {
        return List.copyOf(domains.values());
    }

    /** Those that a comment after the positions lists between commas, or else each one's domain and number. */
    List<String> positionNames() {
        List<String> listed = List.of(comment.strip().split("\\s*+,\\s*+", -1));
        if (listed.size() == positions.size()
                && listed.stream().allMatch(name -> name.matches("[\\p{L}\\d _-]{1,16}"))) {
            return listed;
        }
        List<String> names = new ArrayList<>();
        for (Domain domain : positions) {
            names.add((domain.words().isEmpty() ? "" : domain.name() + " ") + (names.size() + 1));
        }
        return names;
    }

    List<Production> rules() {
        return rules;
    }

    List<Production> goals() {
        return goals;
    }

    private void declareDomain() {
        Token name = tokens.take("the domain's name");
        int size = (int) tokens.number("the size of the domain " + name.quoted(), 2, MOST_VALUES);
        List<String> words = new ArrayList<>();
        Map<String, Integer> byKey = new HashMap<>();
        while (words.size() < size) {
            Token value = tokens.take("the " + size + " values of the domain " + name.quoted());
            if (byKey.put(value.key(), words.size()) != null || value.is("DOMAIN") || value.is("=>") || value.is("-")) {
                throw value.refusal("cannot be value " + (words.size() + 1) + " of the domain " + name.quoted()
                        + ": list " + size + " different words, in any letter case, or correct its size");
            }
            words.add(value.text());
        }
        if (domains.put(name.key(), new Domain(name.text(), size, 0, words, byKey)) != null) {
            throw name.fault("there is already a domain " + name.quoted() + ": rename one");
        }
    }

    private Domain domain(Token token, long count) {
        Domain known = domains.get(token.key());
        if (known != null) {
            return known;
        }
        boolean fromOne = token.key().endsWith("N");
        String digits = token.key().substring(0, token.key().length() - (fromOne ? 1 : 0));
        int size = digits.length() < 10 && Token.isNumber(digits) ? Integer.parseInt(digits) : 0;
        if (size < 2 || size > MOST_VALUES) {
            throw token.refusal("cannot be the domain of position " + (positions.size() + 1) + " of " + count
                    + ": use a declared name, k for 0 to k-1, or kN for 1 to k, with k from 2 to "
                    + MOST_VALUES);
        }
        // 3 and 03 are one domain, and so share their variables.
        return domains.computeIfAbsent(
                size + (fromOne ? "N" : ""), name -> Domain.numbers(name, size, fromOne ? 1 : 0));
    }

    private Production rule(Token first) {
        if (isKeyword(first, positions.get(0))) {
            throw first.refusal("is out of place: a file has its DOMAINs first, and a rule is written as"
                    + " LEFT => RIGHT LABEL name COST number, in that order");
        }
        List<Term> left = side("the left side", true);
        Token arrow = tokens.take("=> and the right side of the rule");
        if (!arrow.is("=>")) {
            throw arrow.refusal("stands where => should, after " + positions.size() + " values from "
                    + first.quoted() + " on line " + first.line() + ": give each side and each goal "
                    + positions.size()
                    + " values, with spaces round =>");
        }
        List<Term> right = side("the right side", true);
        String label = tokens.skip("LABEL") ? tokens.take("a name after LABEL").text() : "rule_" + (rules.size() + 1);
        long cost = tokens.skip("COST") ? tokens.number("a cost", 0, Moves.MAX_COST) : 1;
        return new Production(first, label, cost, left, right);
    }

    private List<Term> side(String what, boolean mayStar) {
        List<Term> terms = new ArrayList<>();
        String wanted = "the rest of " + what + ", which needs " + positions.size() + " values";
        int firstLine = 0;
        for (int position = 0; position < positions.size(); position++) {
            Token token = tokens.take(wanted);
            Domain domain = positions.get(position);
            firstLine = position == 0 ? token.line() : firstLine;
            if (isKeyword(token, domain)) {
                throw token.refusal("comes after only " + position + " values of " + what
                        + (firstLine == token.line() ? "" : " that begins on line " + firstLine)
                        + ": give each side and each goal "
                        + positions.size() + ", with - for any that does not matter");
            }
            if (!token.is("-")) {
                terms.add(term(position, token, mayStar));
            }
        }
        return terms;
    }

    private static boolean isKeyword(Token token, Domain domain) {
        return token.key().length() > 1
                && KEYWORDS.contains(token.key())
                && domain.valueOf(token.key()) == Domain.NO_VALUE;
    }

    private Term term(int position, Token token, boolean mayStar) {
        Domain domain = positions.get(position);
        int value = domain.valueOf(token.key());
        if (value == Domain.NO_VALUE && token.key().contains("=>")) {
            throw token.refusal("is no value: put spaces round =>");
        }
        if (value != Domain.NO_VALUE && mayStar && token.key().startsWith("*")) {
            throw token.refusal("is a value of the domain " + Excerpt.quoted(domain.name())
                    + ", but in a rule a star means that the position is not tested: rename the value");
        }
        if (value != Domain.NO_VALUE || !token.key().startsWith("*")) {
            return new Term(position, domain, token, false, value);
        }
        Token bare = Token.of(token.text().substring(1), token.file(), token.line());
        if (!mayStar || bare.is("") || bare.is("-")) {
            throw token.refusal("cannot stand " + (mayStar ? "alone" : "in a goal") + ": write a value, or - for any");
        }
        return new Term(position, domain, bare, true, domain.valueOf(bare.key()));
    }
}
