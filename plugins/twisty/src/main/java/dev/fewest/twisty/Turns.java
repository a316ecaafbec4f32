package dev.fewest.twisty;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The moves that are searched: the powers of the chosen turns, each under its name. */
final class Turns {
    private static final int MOST_MOVES = 4096;
    private static final int MOST_SLOTS_OF_ALL_MOVES = 1 << 20;

    /** Bare, a wide turn such as r would be taken for R in another letter case. */
    private static final String NOT_SEARCHED = ", which is not searched";

    private final NamedMoves moves;
    private final boolean quarters;
    private final int most;
    private final Map<String, Transform> byName = new LinkedHashMap<>();
    private final Map<Transform, String> byEffect = new HashMap<>();

    /** With {@code quarters}, only the turns themselves and their inverses. */
    Turns(RuleFile file, @Nullable String listed, boolean quarters) {
        moves = file.moves();
        this.quarters = quarters;
        most = Math.min(MOST_MOVES, MOST_SLOTS_OF_ALL_MOVES / file.orbits().slots());
        if (listed == null) {
            for (String name : UsualTurns.of(file)) {
                // KPuzzle does not tell a second spelling from a new move.
                if (!file.isKPuzzle() || !byEffect.containsKey(moves.transform(name))) {
                    add(new Power(name, 1));
                }
            }
        } else {
            for (String word :
                    WordLine.wordsOf(Algorithm.withPlainPrimes(listed).replace(',', ' '))) {
                try {
                    moves.moves(word).forEach(this::add);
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
        BigInteger order = moves.transform(turn.name()).order();
        if (quarters) {
            BigInteger forward = BigInteger.valueOf(turn.amount()).mod(order);
            BigInteger least = forward.min(order.subtract(forward));
            put(turn.name(), least, order);
            put(turn.name(), order.subtract(least), order);
            return;
        }
        BigInteger step = order.gcd(BigInteger.valueOf(turn.amount()));
        for (BigInteger exponent = step; exponent.compareTo(order) < 0; exponent = exponent.add(step)) {
            put(turn.name(), exponent, order);
        }
    }

    private void put(String family, BigInteger exponent, BigInteger order) {
        int amount = (exponent.shiftLeft(1).compareTo(order) <= 0 ? exponent : exponent.subtract(order)).intValue();
        if (amount == 0) {
            return;
        }
        Power power = new Power(family, amount);
        String name = power.spelling();
        Transform effect = moves.transform(power);
        Power read = moves.find(name);
        Transform earlier = byName.putIfAbsent(name, effect);
        byEffect.putIfAbsent(effect, name);
        FileLine place = moves.entry(family).place();
        if ((earlier != null && !earlier.equals(effect))
                || (read != null && !moves.transform(read).equals(effect))) {
            throw place.fault("a power of " + Excerpt.quoted(family) + " is spelt " + Excerpt.quoted(name)
                    + ", which also means another move: rename one");
        }
        if (byName.size() > most) {
            throw place.fault("the powers of " + Excerpt.quoted(family) + " go past the limit of " + most
                    + " searched moves: choose fewer with --turns, or use --metric qtm");
        }
    }

    Map<String, Transform> byName() {
        return byName;
    }

    /** The searched moves that play a scramble backwards; empty if it holds others. */
    Optional<List<String>> undo(List<Power> scramble) {
        List<String> names = spell(Algorithm.inverse(scramble, moves));
        return byName.keySet().containsAll(names) ? Optional.of(names) : Optional.empty();
    }

    /** Typed moves under the names of the searched ones, with brackets, aliases and, in quarter turns, powers undone. */
    List<String> respell(List<String> typed) {
        if (byName.keySet().containsAll(typed)) {
            return typed;
        }
        try {
            return spell(Algorithm.read(String.join(" ", typed), moves));
        } catch (InputException unreadable) {
            return typed.stream().map(this::keptFromOtherCase).toList();
        }
    }

    private String keptFromOtherCase(String word) {
        boolean lookalike =
                !byName.containsKey(word) && byName.keySet().stream().anyMatch(word::equalsIgnoreCase);
        return lookalike ? word + NOT_SEARCHED : word;
    }

    private List<String> spell(List<Power> sequence) {
        List<String> names = new ArrayList<>();
        for (Power power : sequence) {
            String name = nameOf(power);
            int times = Math.abs(power.amount());
            if (name == null && quarters && (long) names.size() + times <= Algorithm.MOST_MOVES) {
                name = nameOf(new Power(power.name(), Integer.signum(power.amount())));
            } else {
                times = 1;
            }
            names.addAll(name == null ? List.of(power.spelling() + NOT_SEARCHED) : Collections.nCopies(times, name));
        }
        return names;
    }

    private @Nullable String nameOf(Power power) {
        Transform effect = moves.transform(power);
        String written = power.spelling();
        return effect.equals(byName.get(written)) ? written : byEffect.get(effect);
    }
}
