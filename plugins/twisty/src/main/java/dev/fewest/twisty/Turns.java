package dev.fewest.twisty;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import dev.fewest.twisty.MoveBook.Power;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The moves that are searched: the powers of the chosen turns, each under its name. */
final class Turns {
    private static final int MOST_MOVES = 4096;
    private static final int MOST_SLOTS_OF_ALL_MOVES = 1 << 20;

    /** Bare, a wide turn such as r would be taken for R in another letter case. */
    private static final String NOT_SEARCHED = ", which is not searched";

    private final MoveBook book;
    private final boolean quarters;
    private final int most;
    private final Map<String, Transform> byName = new LinkedHashMap<>();
    private final List<String> chosen = new ArrayList<>();
    private final Set<String> whole = new HashSet<>();

    /** With {@code quarters}, only the turns themselves and their inverses. */
    Turns(Definition definition, @Nullable String listed, boolean quarters) {
        book = definition.moves();
        this.quarters = quarters;
        most = Math.min(
                MOST_MOVES, MOST_SLOTS_OF_ALL_MOVES / definition.orbits().slots());
        if (listed == null) {
            for (Power turn : book.usualTurns()) {
                // KPuzzle does not tell a second spelling from a new move.
                if (!definition.isKPuzzle() || nameOf(turn.transform()) == null) {
                    add(turn);
                }
            }
        } else {
            for (String word : Line.wordsOf(Algorithm.withPlainPrimes(listed).replace(',', ' '))) {
                try {
                    add(book.read(word, Place.INSTANCE));
                } catch (InputException e) {
                    throw new InputException("--turns: " + e.getMessage(), e);
                }
            }
        }
        if (byName.isEmpty()) {
            throw new InputException("there is no turn that moves a piece: name some, as in --turns U,R,F");
        }
    }

    private void add(Power turn) {
        Transform base = book.transform(turn.name());
        BigInteger order = base.order();
        BigInteger step = order.gcd(BigInteger.valueOf(turn.amount()));
        chosen.add(turn.name() + suffix(turn.amount()));
        if (step.equals(BigInteger.ONE)) {
            whole.add(turn.name());
        }
        if (quarters) {
            BigInteger forward = BigInteger.valueOf(turn.amount()).mod(order);
            BigInteger least = forward.min(order.subtract(forward));
            put(turn.name(), base, least, order);
            put(turn.name(), base, order.subtract(least), order);
            return;
        }
        for (BigInteger exponent = step; exponent.compareTo(order) < 0; exponent = exponent.add(step)) {
            put(turn.name(), base, exponent, order);
        }
    }

    private void put(String family, Transform base, BigInteger exponent, BigInteger order) {
        int amount = (exponent.shiftLeft(1).compareTo(order) <= 0 ? exponent : exponent.subtract(order)).intValue();
        if (amount == 0) {
            return;
        }
        String name = family.endsWith("'") && amount == -1
                ? family.substring(0, family.length() - 1)
                : family + suffix(amount);
        Transform power = base.power(amount);
        Power read = book.find(name);
        Transform earlier = byName.putIfAbsent(name, power);
        if ((earlier != null && !earlier.doesAs(power))
                || (read != null && !read.transform().doesAs(power))) {
            throw book.placeOf(family)
                    .fault("a power of " + Excerpt.quoted(family) + " is spelt " + Excerpt.quoted(name)
                            + ", which also means another move: rename one");
        }
        if (byName.size() > most) {
            throw book.placeOf(family)
                    .fault("the powers of " + Excerpt.quoted(family) + " go past the limit of " + most
                            + " searched moves: choose fewer with --turns, or use --metric qtm");
        }
    }

    private static String suffix(int amount) {
        return (Math.abs(amount) == 1 ? "" : Integer.toString(Math.abs(amount))) + (amount < 0 ? "'" : "");
    }

    Map<String, Transform> byName() {
        return byName;
    }

    /** The turns, as {@code --turns} would list them. */
    List<String> chosen() {
        return chosen;
    }

    /** Whether the searched moves plainly generate this one. */
    boolean generate(Power power) {
        return whole.contains(power.name());
    }

    private @Nullable String nameOf(Transform transform) {
        for (Map.Entry<String, Transform> turn : byName.entrySet()) {
            if (turn.getValue().doesAs(transform)) {
                return turn.getKey();
            }
        }
        return null;
    }

    /** Typed moves under the names of the searched ones, with brackets, aliases and, in quarter turns, powers undone. */
    List<String> respell(List<String> typed) {
        if (byName.keySet().containsAll(typed)) {
            return typed;
        }
        List<String> names = new ArrayList<>();
        try {
            for (Power power : Algorithm.evaluate(String.join(" ", typed), Place.INSTANCE, new Flattening(book))) {
                spell(power, names);
            }
        } catch (InputException unreadable) {
            return typed.stream().map(this::keptFromOtherCase).toList();
        }
        return names;
    }

    private String keptFromOtherCase(String word) {
        boolean lookalike =
                !byName.containsKey(word) && byName.keySet().stream().anyMatch(word::equalsIgnoreCase);
        return lookalike ? word + NOT_SEARCHED : word;
    }

    private void spell(Power power, List<String> names) {
        String written = power.name() + suffix(power.amount());
        String name = byName.containsKey(written) ? written : nameOf(power.transform());
        String quarter = nameOf(book.transform(power.name()).power(Integer.signum(power.amount())));
        if (name != null) {
            names.add(name);
        } else if (quarters && quarter != null && Math.abs(power.amount()) <= MOST_MOVES) {
            names.addAll(Collections.nCopies(Math.abs(power.amount()), quarter));
        } else {
            names.add(written + NOT_SEARCHED);
        }
    }
}
