package dev.fewest.twisty;

import dev.fewest.api.Excerpt;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Every move, rotation and alias that a rule file names, and how their powers are spelt. Threads share it once closed. */
final class MoveBook {
    private static final int MOST_MOVES = 2048;
    private static final int MOST_REMEMBERED = 4096;
    private static final int LONGEST_DERIVATION = 40;

    /** A named move, so many times; backwards if the amount is negative. */
    record Power(String name, int amount, Transform transform) {}

    private record Entry(Place place, @Nullable String algorithm, boolean searchable) {}

    private final Orbits orbits;
    private final boolean unsuffixedFirst;
    private final Map<String, Entry> entries = new LinkedHashMap<>();
    private final Map<String, Transform> transforms = new HashMap<>();
    private final List<String> deriving = new ArrayList<>();
    private final Map<String, Power> remembered = new ConcurrentHashMap<>();

    /** With {@code unsuffixedFirst}, {@code R2} is {@code R} twice even if it is defined too, as in cubing.js. */
    MoveBook(Orbits orbits, boolean unsuffixedFirst) {
        this.orbits = orbits;
        this.unsuffixedFirst = unsuffixedFirst;
    }

    void define(Place place, String name, Transform transform) {
        transforms.put(enter(name, new Entry(place, null, true)), transform);
    }

    void derive(Place place, String name, String algorithm, boolean searchable) {
        enter(name, new Entry(place, algorithm, searchable));
    }

    private String enter(String written, Entry entry) {
        String name = Algorithm.withPlainPrimes(written);
        if (!Line.wordsOf(name).equals(List.of(name)) || name.startsWith("//")) {
            throw entry.place.fault(Excerpt.quoted(name) + " cannot name a move: use one word, such as R");
        }
        Entry earlier = entries.put(name, entry);
        if (earlier != null) {
            throw entry.place.fault("the move " + Excerpt.quoted(name) + " is already on line " + earlier.place.line()
                    + ": rename one");
        }
        if (entries.size() > MOST_MOVES) {
            throw entry.place.fault(
                    Excerpt.quoted(name) + " is past the limit of " + MOST_MOVES + " named moves: leave some out");
        }
        return name;
    }

    /** Works out the derived moves, which may use later ones. */
    void close(Place end) {
        if (entries.isEmpty()) {
            throw end.fault("the puzzle has no 'Move': define at least one");
        }
        for (String name : entries.keySet()) {
            transform(name);
        }
    }

    /** What is searched unless the user chooses: all but aliases and rotations. */
    List<Power> usualTurns() {
        List<Power> turns = new ArrayList<>();
        for (Map.Entry<String, Entry> entry : entries.entrySet()) {
            if (entry.getValue().searchable && !entry.getKey().matches("[xyz][2']?|[A-Z_]+v")) {
                turns.add(new Power(entry.getKey(), 1, transform(entry.getKey())));
            }
        }
        return turns;
    }

    int size() {
        return entries.size();
    }

    Place placeOf(String name) {
        return Objects.requireNonNull(entries.get(name)).place;
    }

    Transform transform(String name) {
        Transform known = transforms.get(name);
        if (known != null) {
            return known;
        }
        Entry entry = Objects.requireNonNull(entries.get(name));
        if (deriving.contains(name) || deriving.size() == LONGEST_DERIVATION) {
            throw entry.place.fault("the move " + Excerpt.quoted(name) + " is defined by way of "
                    + (deriving.contains(name) ? "itself" : LONGEST_DERIVATION + " others, the limit")
                    + ": write it in terms of plain moves");
        }
        deriving.add(name);
        Transform derived = play(String.valueOf(entry.algorithm), entry.place, power -> {});
        deriving.remove(deriving.size() - 1);
        transforms.put(name, derived);
        return derived;
    }

    /** What a sequence does. {@code watcher} sees each move in it. */
    Transform play(String algorithm, Place place, Consumer<Power> watcher) {
        return Algorithm.evaluate(algorithm, place, new Algorithm.Algebra<Transform>() {
            @Override
            public boolean knows(String word) {
                return find(word) != null;
            }

            @Override
            public Transform move(String word) {
                Power power = read(word, place);
                watcher.accept(power);
                return power.transform;
            }

            @Override
            public Transform nothing() {
                return Transform.identity(orbits.orientations());
            }

            @Override
            public Transform then(Transform first, Transform second) {
                return first.then(second);
            }

            @Override
            public Transform power(Transform base, int exponent) {
                return base.power(exponent);
            }
        });
    }

    Power read(String word, Place place) {
        Power power = find(word);
        if (power == null) {
            throw place.fault("there is no move " + Excerpt.quoted(word) + ": use "
                    + Excerpt.of(String.join(" ", entries.keySet()), 200)
                    + ", with 2 or ' for powers and spaces between");
        }
        return power;
    }

    @Nullable
    Power find(String word) {
        Power power = remembered.get(word);
        if (power == null) {
            power = lookUp(word);
            if (power != null && remembered.size() < MOST_REMEMBERED) {
                remembered.put(word, power);
            }
        }
        return power;
    }

    /** A name may itself end in digits or a prime, so each split is tried, from the longest name. */
    private @Nullable Power lookUp(String word) {
        int sign = word.endsWith("'") ? -1 : 1;
        String body = sign < 0 ? word.substring(0, word.length() - 1) : word;
        int shortest = body.length();
        while (shortest > 1
                && body.length() - shortest < Algorithm.LONGEST_AMOUNT
                && Place.isNumber(body.substring(shortest - 1))) {
            shortest--;
        }
        Power power = unsuffixedFirst ? split(body, shortest, sign) : null;
        power = power == null ? split(word, word.length(), 1) : power;
        for (int end = body.length(); power == null && end >= shortest; end--) {
            power = split(body, end, sign);
        }
        return power == null ? split(body + "'", body.length() + 1, -sign) : power;
    }

    private @Nullable Power split(String word, int end, int sign) {
        String name = word.substring(0, end);
        if (!entries.containsKey(name)) {
            return null;
        }
        int amount = sign * (end == word.length() ? 1 : Integer.parseInt(word.substring(end)));
        return new Power(name, amount, transform(name).power(amount));
    }
}
