package dev.fewest.twisty;

import dev.fewest.api.Excerpt;
import java.util.List;
import java.util.Map;

/** Reads the JSON of cubing.js: KPuzzle definitions, and their patterns. */
final class KPuzzleReader {
    private KPuzzleReader() {}

    static Definition definition(String text, Place top) {
        Json root = Json.parse(text, top);
        if (root.find("orbits") == null) {
            throw top.fault(
                    "this JSON has no 'orbits': give --rules a KPuzzle definition; a pattern goes to --file or --goal");
        }
        root.only("name", "orbits", "defaultPattern", "moves", "derivedMoves");
        Orbits orbits = new Orbits();
        for (Json orbit : root.get("orbits").items()) {
            orbit.only("orbitName", "numPieces", "numOrientations");
            orbits.add(
                    orbit.get("orbitName").place(),
                    orbit.get("orbitName").string(),
                    orbit.get("numPieces").number("numPieces", 1, Orbit.MOST_PIECES),
                    orbit.get("numOrientations").number("numOrientations", 1, Orbit.MOST_ORIENTATIONS));
        }
        if (orbits.slots() == 0) {
            throw root.get("orbits").place().fault("'orbits' is empty: list the puzzle's sets of pieces");
        }
        Position solved = pattern(root.get("defaultPattern"), orbits);
        for (Orbit orbit : orbits.all()) {
            solved.moduliByPiece(
                    orbit, root.get("defaultPattern").get(orbit.name()).place(), 0);
        }
        MoveBook moves = new MoveBook(orbits, true);
        for (Map.Entry<String, Json> move : root.get("moves").members().entrySet()) {
            moves.define(move.getValue().place(), move.getKey(), move(move.getValue(), orbits));
        }
        Json derived = root.find("derivedMoves");
        for (Map.Entry<String, Json> move : (derived == null ? Map.<String, Json>of() : derived.members()).entrySet()) {
            moves.derive(move.getValue().place(), move.getKey(), move.getValue().string(), true);
        }
        moves.close(root.get("moves").place());
        return new Definition(orbits, solved, moves, List.of(), true);
    }

    static Position pattern(Json json, Orbits orbits) {
        requireKnown(json, orbits);
        Position position = Position.identity(orbits);
        for (Orbit orbit : orbits.all()) {
            Json data = json.get(orbit.name()).only("pieces", "orientation", "orientationMod");
            int twists = orbit.orientations();
            int[] pieces = numbers(data, "pieces", orbit, Position.MOST_PIECE_NUMBERS - 1);
            int[] orientations = numbers(data, "orientation", orbit, twists - 1);
            int[] moduli = data.find("orientationMod") == null
                    ? new int[orbit.size()]
                    : numbers(data, "orientationMod", orbit, twists);
            for (int at = 0; at < orbit.size(); at++) {
                if (moduli[at] > 0 && twists % moduli[at] != 0) {
                    throw data.get("orientationMod")
                            .items()
                            .get(at)
                            .place()
                            .fault("'" + moduli[at] + "' cannot be an orientationMod of " + orbit.name()
                                    + ": use 0 or a divisor of " + twists);
                }
                position.put(orbit.first() + at, pieces[at], orientations[at], moduli[at] == 0 ? twists : moduli[at]);
            }
        }
        return position;
    }

    private static Transform move(Json json, Orbits orbits) {
        requireKnown(json, orbits);
        Position move = Position.identity(orbits);
        for (Orbit orbit : orbits.all()) {
            Json data = json.get(orbit.name()).only("permutation", "orientationDelta");
            int[] sources = numbers(data, "permutation", orbit, orbit.size() - 1);
            int[] twists = numbers(data, "orientationDelta", orbit, orbit.orientations() - 1);
            for (int at = 0; at < orbit.size(); at++) {
                move.put(orbit.first() + at, sources[at], twists[at], orbit.orientations());
            }
            move.requirePermutation(orbit, data.get("permutation").place(), 0);
        }
        return move.asMove(orbits, false);
    }

    private static void requireKnown(Json json, Orbits orbits) {
        json.only(orbits.all().stream().map(Orbit::name).toArray(String[]::new));
    }

    private static int[] numbers(Json data, String key, Orbit orbit, int max) {
        List<Json> items = data.get(key).items();
        if (items.size() != orbit.size()) {
            throw data.get(key)
                    .place()
                    .fault(Excerpt.quoted(key) + " has " + items.size() + " numbers: give " + orbit.size()
                            + ", one for each slot of " + orbit.name());
        }
        String what = "in the " + key + " of " + orbit.name();
        int[] numbers = new int[items.size()];
        for (int at = 0; at < numbers.length; at++) {
            numbers[at] = items.get(at).number(what, 0, max);
        }
        return numbers;
    }
}
