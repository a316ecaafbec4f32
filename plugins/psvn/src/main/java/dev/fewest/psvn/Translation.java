package dev.fewest.psvn;

import dev.fewest.api.Excerpt;
import dev.fewest.api.Shape;
import dev.fewest.api.declared.Condition;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Goal;
import dev.fewest.api.declared.Move;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A file's rules as declared moves: one for each rule, or for each choice of the variables that its left side lacks. */
final class Translation {
    private static final int MOST_BRANCHES = 65_536;
    private static final int MOST_MOVES = 131_072;
    private static final long MOST_POSITIONS_OF_ALL_MOVES = 1 << 24;

    /** Each test and assignment of each branch is an object. */
    private static final int MOST_TERMS = 1 << 21;

    private final PsvnFile file;
    private final List<Schema> schemas = new ArrayList<>();

    Translation(PsvnFile file) {
        this.file = file;
        long most = Math.min(
                MOST_MOVES, MOST_POSITIONS_OF_ALL_MOVES / file.positions().size());
        long moves = 0;
        long terms = 0;
        for (Production rule : file.rules()) {
            Schema schema = new Schema(rule);
            if (schema.branches > MOST_BRANCHES) {
                throw rule.refusal(
                        "branches past the limit of " + MOST_BRANCHES + " ways, since its left side does not bind "
                                + schema.freeNames() + ": bind some, or split it into steps");
            }
            if (!schema.isIdle()) {
                schemas.add(schema);
                moves += schema.branches;
                terms += schema.branches * (rule.left().size() + rule.right().size());
            }
            if (moves > most || terms > MOST_TERMS) {
                String limit = moves > most ? most + " moves for its positions" : MOST_TERMS + " values in its rules";
                throw rule.refusal(
                        "takes the file past the limit of " + limit + ", counting each branch: leave some out");
            }
        }
    }

    /** With {@code testPromises}, a starred constant on the left is a condition like any other. */
    DeclaredRules rules(boolean testPromises, Function<int[], String> print) {
        int[] sizes = file.positions().stream().mapToInt(Domain::size).toArray();
        DeclaredRules.Builder rules = DeclaredRules.builder(Shape.of(sizes)).print(print);
        for (Schema schema : schemas) {
            for (int branch = 0; branch < schema.branches; branch++) {
                schema.declare(rules, branch, testPromises);
            }
        }
        return rules.build();
    }

    /** The starred constants on the left of each move, by id. */
    List<List<Condition>> promises() {
        List<List<Condition>> promises = new ArrayList<>();
        for (Schema schema : schemas) {
            promises.addAll(Collections.nCopies((int) schema.branches, schema.promises));
        }
        return promises;
    }

    List<Goal> goals() {
        return file.goals().stream()
                .map(goal -> Goal.where(new Schema(goal).tests))
                .toList();
    }

    /** One rule, with its variables resolved. */
    private static final class Schema {
        private final Production rule;
        private final List<Condition> tests = new ArrayList<>();
        private final List<Condition> promises = new ArrayList<>();
        private final Map<String, Integer> bound = new HashMap<>();
        private final Map<String, Term> free = new LinkedHashMap<>();
        private long branches = 1;

        Schema(Production rule) {
            this.rule = rule;
            for (Term term : rule.left()) {
                if (!term.isVariable()) {
                    (term.starred() ? promises : tests).add(Condition.is(term.position(), term.value()));
                } else if (!term.starred()) {
                    Integer earlier = bound.putIfAbsent(term.variable(), term.position());
                    if (earlier != null) {
                        tests.add(Condition.same(earlier, term.position()));
                    }
                }
            }
            for (Term term : rule.right()) {
                if (term.isVariable()
                        && !bound.containsKey(term.variable())
                        && free.put(term.variable(), term) == null) {
                    branches =
                            Math.min(MOST_BRANCHES + 1, branches * term.domain().size());
                }
            }
        }

        boolean isIdle() {
            for (Term term : rule.right()) {
                if (!term.isVariable() || bound.getOrDefault(term.variable(), -1) != term.position()) {
                    return false;
                }
            }
            return tests.isEmpty();
        }

        String freeNames() {
            return Excerpt.quoted(String.join(
                    " ", free.values().stream().map(term -> term.token().text()).toList()));
        }

        /** A branch is named after the rule and its choices, as in {@code paint:RED}. */
        void declare(DeclaredRules.Builder rules, int branch, boolean testPromises) {
            StringBuilder name = new StringBuilder(rule.label());
            Map<String, Integer> choices = new HashMap<>();
            int rest = branch;
            for (Term term : free.values()) {
                int value = rest % term.domain().size();
                choices.put(term.variable(), value);
                name.append(':').append(term.domain().spell(value));
                rest /= term.domain().size();
            }
            Move.Builder move = rules.move(name.toString()).cost(rule.cost());
            tests.forEach(move::when);
            if (testPromises) {
                promises.forEach(move::when);
            }
            for (Term term : rule.right()) {
                Integer source = term.isVariable() ? bound.get(term.variable()) : null;
                if (source != null) {
                    move.copy(term.position(), source);
                } else {
                    move.set(
                            term.position(),
                            term.isVariable() ? choices.getOrDefault(term.variable(), 0) : term.value());
                }
            }
        }
    }
}
