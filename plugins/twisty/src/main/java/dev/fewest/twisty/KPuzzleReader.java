package dev.fewest.twisty;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the JSON of cubing.js: KPuzzle definitions, and their patterns. It streams, so that each error has its line. */
final class KPuzzleReader {
    private static final JsonFactory JSON = new JsonFactory();
    private static final List<String> DEFINITION = List.of("orbits", "defaultPattern", "moves", "name", "derivedMoves");
    private static final List<String> ORBIT = List.of("orbitName", "numPieces", "numOrientations");
    private static final List<String> PATTERN = List.of("pieces", "orientation", "orientationMod");
    private static final List<String> MOVE = List.of("permutation", "orientationDelta");

    /** Reads the value of one key, at which the parser stands. */
    private interface Member {
        void read(String key) throws IOException;
    }

    private interface Root {
        void read(KPuzzleReader reader) throws IOException;
    }

    private final JsonParser parser;
    private final FileLine top;
    private final Orbits orbits;
    private @Nullable Position pattern;

    private KPuzzleReader(JsonParser parser, FileLine top, Orbits orbits) {
        this.parser = parser;
        this.top = top;
        this.orbits = orbits;
    }

    /** The keys may come in any order, and the rest depends on the orbits, so those get a pass of their own. */
    static RuleFile definition(String text, FileLine top) {
        Orbits orbits = new Orbits();
        parse(text, top, orbits, reader -> reader.members(reader::orbitsOnly));
        if (orbits.slots() == 0) {
            throw top.fault(
                    "this JSON has no 'orbits': give --rules a KPuzzle definition; a pattern goes to --file or --goal");
        }
        NamedMoves moves = new NamedMoves(orbits, true);
        KPuzzleReader read =
                parse(text, top, orbits, reader -> reader.fields(DEFINITION, 3, key -> reader.part(key, moves)));
        moves.close(top);
        return new RuleFile(orbits, Objects.requireNonNull(read.pattern), moves, Set.of(), true);
    }

    static Position pattern(String text, FileLine top, Orbits orbits) {
        return Objects.requireNonNull(
                parse(text, top, orbits, reader -> reader.pattern = reader.block(PATTERN)).pattern);
    }

    private static KPuzzleReader parse(String text, FileLine top, Orbits orbits, Root root) {
        try (JsonParser parser = JSON.createParser(text)) {
            KPuzzleReader reader = new KPuzzleReader(parser, top, orbits);
            try {
                parser.nextToken();
                root.read(reader);
                if (parser.nextToken() != null) {
                    throw reader.fault(Excerpt.quoted(parser.getText()) + " follows the end of the JSON: remove it");
                }
                return reader;
            } catch (JsonProcessingException e) {
                // What follows these words is advice for programmers.
                String cause = String.valueOf(e.getOriginalMessage())
                        .replaceAll(
                                "(?s)\\s*(\\(start marker|\\(for \\w+ starting|\\(not recognized|: enable |\n).*", "");
                throw top.down(parser.currentLocation().getLineNr() - 1L)
                        .fault("this is not valid JSON (" + Excerpt.of(cause, 160)
                                + "): check the commas, quotes and brackets");
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void orbitsOnly(String key) throws IOException {
        if (!key.equals("orbits")) {
            parser.skipChildren();
            return;
        }
        require(JsonToken.START_ARRAY, "a list in [ ]");
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            FileLine place = here();
            StringBuilder name = new StringBuilder();
            int[] counts = new int[2];
            fields(ORBIT, 3, field -> {
                switch (field) {
                    case "orbitName" -> name.append(string());
                    case "numPieces" -> counts[0] = here().number(scalar(), field, 1, Orbit.MOST_PIECES);
                    default -> counts[1] = here().number(scalar(), field, 1, Orbit.MOST_ORIENTATIONS);
                }
            });
            orbits.add(place, name.toString(), counts[0], counts[1]);
        }
    }

    private void part(String key, NamedMoves moves) throws IOException {
        FileLine place = here();
        switch (key) {
            case "defaultPattern" -> pattern = block(PATTERN).withEvenModuli(orbits, place, 0);
            case "moves" ->
                members(name -> moves.define(here(), name, block(MOVE).asMove(orbits, false)));
            case "derivedMoves" -> members(name -> moves.derive(here(), name, string(), false));
            default -> parser.skipChildren();
        }
    }

    /** A pattern or a move: for each orbit, lists under these keys, of which a third may be left out. */
    private Position block(List<String> keys) throws IOException {
        boolean isMove = keys.equals(MOVE);
        Position position = Position.identity(orbits);
        List<String> names = orbits.all().stream().map(Orbit::name).toList();
        fields(names, names.size(), name -> {
            FileLine place = here();
            Orbit orbit = orbits.named(place, name);
            int twists = orbit.orientations();
            int[] least = {0, 1 - twists, 0};
            int[] most = {(isMove ? orbit.size() : Position.MOST_PIECE_NUMBERS) - 1, twists - 1, twists};
            int[][] lists = new int[3][orbit.size()];
            fields(keys, 2, key -> {
                int list = keys.indexOf(key);
                lists[list] = numbers(key, orbit, least[list], most[list]);
            });
            for (int at = 0; at < orbit.size(); at++) {
                int modulus = lists[2][at] == 0 ? twists : lists[2][at];
                if (twists % modulus != 0) {
                    throw place.fault("'" + modulus + "' cannot be an orientationMod of " + name
                            + ": use 0 or a divisor of " + twists);
                }
                position.put(orbit.first() + at, lists[0][at], lists[1][at], modulus);
            }
            if (isMove) {
                position.requirePermutation(orbit, place, 0);
            }
        });
        return position;
    }

    private int[] numbers(String key, Orbit orbit, int least, int most) throws IOException {
        require(JsonToken.START_ARRAY, "a list in [ ]");
        int[] numbers = new int[orbit.size()];
        String what = "in the " + key + " of " + orbit.name();
        int count = 0;
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            numbers[count++ % numbers.length] = here().number(scalar(), what, least, most);
        }
        if (count != numbers.length) {
            throw fault(Excerpt.quoted(key) + " has " + count + " numbers: give " + numbers.length
                    + ", one for each slot of " + orbit.name());
        }
        return numbers;
    }

    /** An object with these keys, the first so many of which it must have. cubing.js keeps some others for notes. */
    private void fields(List<String> keys, int required, Member member) throws IOException {
        FileLine place = here();
        String called = called();
        List<String> missing = new ArrayList<>(keys.subList(0, required));
        Set<String> seen = new HashSet<>();
        members(key -> {
            if (!seen.add(key)) {
                throw fault(Excerpt.quoted(key) + " comes twice: keep one");
            } else if (keys.contains(key)) {
                missing.remove(key);
                member.read(key);
            } else if (key.startsWith("$") || key.startsWith("experimental")) {
                parser.skipChildren();
            } else {
                throw fault(called + " cannot hold " + Excerpt.quoted(key) + ": use "
                        + Excerpt.of(String.join(", ", keys), 200));
            }
        });
        if (!missing.isEmpty()) {
            throw place.fault(called + " has no " + Excerpt.quoted(missing.get(0)) + ": add it");
        }
    }

    /** A null counts as absent. */
    private void members(Member member) throws IOException {
        require(JsonToken.START_OBJECT, "an object in { }");
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String key = parser.currentName();
            if (parser.nextToken() != JsonToken.VALUE_NULL) {
                member.read(key);
            }
        }
    }

    private String string() throws IOException {
        require(JsonToken.VALUE_STRING, "text in quotes");
        return parser.getText();
    }

    private String scalar() throws IOException {
        return parser.hasToken(JsonToken.VALUE_STRING) ? '"' + parser.getText() + '"' : parser.getText();
    }

    private void require(JsonToken token, String kind) throws IOException {
        if (!parser.hasToken(token)) {
            throw fault(called() + " cannot be " + Excerpt.quoted(scalar()) + ": give " + kind);
        }
    }

    private String called() throws IOException {
        return parser.currentName() == null ? "this JSON" : Excerpt.quoted(parser.currentName());
    }

    private FileLine here() {
        return top.down(parser.currentTokenLocation().getLineNr() - 1L);
    }

    private InputException fault(String message) {
        return here().fault(message);
    }
}
