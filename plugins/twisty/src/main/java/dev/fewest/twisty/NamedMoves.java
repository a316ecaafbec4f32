package dev.fewest.twisty;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Every turn, rotation and alias that a rule file names, and how their powers are read. Threads share it once closed. */
final class NamedMoves implements Algorithm.Notation<Power> {
    private static final int MOST_MOVES = 2048;
    private static final int MOST_REMEMBERED = 4096;
    private static final int LONGEST_DERIVATION = 40;
    private static final int LONGEST_AMOUNT = 9;
    private static final Pattern SIGNED = Pattern.compile("([^0-9+-]++)([0-9]{0,9})(\\+\\+?|--?)");

    /** A move is given either by what it does or by a sequence of others. */
    record Entry(String name, FileLine place, @Nullable Transform transform, String sequence, boolean isAlias) {}

    private final Orbits orbits;
    private final boolean unsuffixedFirst;
    private final List<Entry> entries = new ArrayList<>();
    private final Map<String, Entry> byName = new LinkedHashMap<>();
    private final Map<String, Transform> transforms = new HashMap<>();
    private final Map<Power, Transform> powers = new ConcurrentHashMap<>();
    private final List<String> deriving = new ArrayList<>();
    private int movesInDerivations;

    /** With {@code unsuffixedFirst}, {@code R2} is {@code R} twice even if it is defined too, as in cubing.js. */
    NamedMoves(Orbits orbits, boolean unsuffixedFirst) {
        this.orbits = orbits;
        this.unsuffixedFirst = unsuffixedFirst;
    }

    void define(FileLine place, String name, Transform transform) {
        enter(new Entry(Algorithm.withPlainPrimes(name), place, transform, "", false));
    }

    void derive(FileLine place, String name, String sequence, boolean isAlias) {
        enter(new Entry(Algorithm.withPlainPrimes(name), place, null, sequence, isAlias));
    }

    private void enter(Entry entry) {
        if (!WordLine.wordsOf(entry.name).equals(List.of(entry.name)) || entry.name.startsWith("//")) {
            throw entry.place.fault(Excerpt.quoted(entry.name) + " cannot name a move: use one word, such as R");
        }
        if (entries.size() == MOST_MOVES) {
            throw entry.place.fault(Excerpt.quoted(entry.name) + " is past the limit of " + MOST_MOVES
                    + " named moves: leave some out");
        }
        entries.add(entry);
        // Of two entries for one name, one that may be a turn counts.
        byName.merge(
                entry.name,
                entry,
                (first, second) ->
                        first.isAlias || (first.transform == null && second.transform != null) ? second : first);
    }

    /** Works out the derived moves, which may use later ones. A name may come twice if it does the same each time. */
    void close(FileLine end) {
        if (entries.isEmpty()) {
            throw end.fault("the puzzle has no 'Move': define at least one");
        }
        for (Entry entry : entries) {
            Entry counted = entry(entry.name);
            Transform transform = transform(entry.name);
            if (!entry.equals(counted) && !workOut(entry).equals(transform)) {
                throw entry.place.fault("the move " + Excerpt.quoted(entry.name) + " is also on line "
                        + counted.place.line() + ", where it does something else: rename one");
            }
        }
    }

    List<Entry> all() {
        return List.copyOf(byName.values());
    }

    Entry entry(String name) {
        return Objects.requireNonNull(byName.get(name));
    }

    boolean has(String name) {
        return byName.containsKey(name);
    }

    Transform transform(String name) {
        Transform known = transforms.get(name);
        if (known == null) {
            known = workOut(entry(name));
            transforms.put(name, known);
        }
        return known;
    }

    Transform transform(Power power) {
        Transform known = powers.get(power);
        if (known == null) {
            known = transform(power.name()).power(power.amount());
            if (powers.size() < MOST_REMEMBERED) {
                powers.put(power, known);
            }
        }
        return known;
    }

    Transform transform(List<Power> sequence) {
        Transform whole = Transform.identity(orbits.orientations());
        for (Power power : sequence) {
            whole = whole.then(transform(power));
        }
        return whole;
    }

    private Transform workOut(Entry entry) {
        if (entry.transform != null) {
            return entry.transform;
        }
        if (deriving.contains(entry.name) || deriving.size() == LONGEST_DERIVATION) {
            throw entry.place.fault("the move " + Excerpt.quoted(entry.name) + " is defined by way of "
                    + (deriving.contains(entry.name) ? "itself" : LONGEST_DERIVATION + " others, the limit")
                    + ": write it in terms of plain moves");
        }
        List<Power> sequence = read(entry.sequence, entry.place);
        movesInDerivations += sequence.size();
        if (movesInDerivations > Algorithm.MOST_MOVES) {
            throw entry.place.fault("the derived moves hold more than the limit of " + Algorithm.MOST_MOVES
                    + " others in all: shorten them");
        }
        deriving.add(entry.name);
        Transform derived = transform(sequence);
        deriving.remove(entry.name);
        return derived;
    }

    List<Power> read(String sequence, FileLine place) {
        try {
            return Algorithm.read(sequence, this);
        } catch (InputException unreadable) {
            throw place.fault(String.valueOf(unreadable.getMessage()));
        }
    }

    @Override
    public boolean isOneMove(String word) {
        return find(word) != null;
    }

    @Override
    public List<Power> moves(String word) {
        Power power = find(word);
        if (power == null) {
            throw new InputException("there is no move " + Excerpt.quoted(word) + ": use "
                    + Excerpt.of(String.join(" ", byName.keySet()), 200)
                    + ", with 2 or ' for powers and spaces between");
        }
        return List.of(power);
    }

    @Override
    public Power inverse(Power move) {
        return new Power(move.name(), -move.amount());
    }

    /** A name may itself end in digits or a prime, so each split is tried, from the longest name. */
    @Nullable
    Power find(String word) {
        int sign = word.endsWith("'") ? -1 : 1;
        String body = sign < 0 ? word.substring(0, word.length() - 1) : word;
        int shortest = body.length();
        while (shortest > 1
                && body.length() - shortest < LONGEST_AMOUNT
                && FileLine.isNumber(body.substring(shortest - 1))) {
            shortest--;
        }
        Power power = unsuffixedFirst ? split(body, shortest, sign) : null;
        power = power == null ? power(word, "", 1) : power;
        for (int end = body.length(); power == null && end >= shortest; end--) {
            power = split(body, end, sign);
        }
        power = power == null ? power(body + "'", "", -sign) : power;
        return power == null ? signed(word) : power;
    }

    /** A word such as {@code R++} or {@code U3-}. */
    private @Nullable Power signed(String word) {
        Matcher parts = SIGNED.matcher(word);
        if (!parts.matches()) {
            return null;
        }
        String name = parts.group(1) + (parts.group(3).length() == 2 ? Power.PLUS_PLUS : Power.PLUS);
        int sign = word.endsWith("-") ? -1 : 1;
        return power(has(name) ? name : parts.group(1) + parts.group(3).replace('-', '+'), parts.group(2), sign);
    }

    private @Nullable Power split(String word, int end, int sign) {
        return power(word.substring(0, end), word.substring(end), sign);
    }

    private @Nullable Power power(String name, String digits, int sign) {
        return has(name) ? new Power(name, sign * (digits.isEmpty() ? 1 : Integer.parseInt(digits))) : null;
    }
}
