package dev.fewest.twisty;

import dev.fewest.api.Excerpt;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Walks the lines of a {@code .tws} or scramble file, and reads their blocks of pieces and orientations. */
final class BlockReader {
    private final Iterator<WordLine> lines;
    private final Orbits orbits;
    private @Nullable WordLine next;

    BlockReader(Iterator<WordLine> lines, Orbits orbits) {
        this.lines = lines;
        this.orbits = orbits;
        next = lines.hasNext() ? lines.next() : null;
    }

    /** Throws if the word is a command of ksolve+ that twsearch does not have. */
    static void refuseKsolve(FileLine place, String command) {
        String fix = switch (command) {
            case "Ignore" -> "give such pieces one number, or the orientation ?, in Solved or a --goal";
            case "Block" -> "leave it out, or forbid the positions with Illegal";
            case "QTM", "HTM" -> "leave it out, and use --metric";
            case "RandomScramble" -> "leave it out, and use --random";
            case "MoveLimits" -> "leave it out, and choose the moves with --turns";
            case "MaxDepth", "Slack" -> "leave it out, and limit the search with --timeout";
            case "ForbiddenPairs", "ForbiddenGroups" -> "leave it out, since redundant sequences are found without it";
            default -> null;
        };
        if (fix != null) {
            throw place.fault("the ksolve+ command '" + command + "' is not supported: " + fix);
        }
    }

    boolean hasMore() {
        return next != null;
    }

    WordLine take() {
        WordLine taken = Objects.requireNonNull(next);
        next = lines.hasNext() ? lines.next() : null;
        return taken;
    }

    /** Fills in the position from the lines up to {@code End}. Pieces count from {@code firstNumber}. */
    Position read(WordLine opening, Position position, int firstNumber, boolean isMove) {
        Set<String> given = new HashSet<>();
        for (WordLine line = inside(opening); !line.isEnd(); line = inside(opening)) {
            Orbit orbit = orbits.find(line.first());
            if (orbit == null || line.size() > 1) {
                throw line.fault(line.quoted() + " is out of place in " + opening.quoted()
                        + ": write End, or on a line of its own one of the sets " + orbits.names());
            }
            if (!given.add(orbit.name())) {
                throw line.fault("the set " + Excerpt.quoted(orbit.name()) + " comes twice: keep one");
            }
            readPieces(inside(opening), orbit, position, firstNumber, isMove);
            if (next != null && isOrientation(next.first())) {
                readOrientations(take(), orbit, position, isMove);
            }
        }
        return position;
    }

    private WordLine inside(WordLine opening) {
        if (!hasMore()) {
            throw opening.fault(opening.quoted() + " never ends: add a line End");
        }
        return take();
    }

    private static boolean isOrientation(String word) {
        return word.equals("?") || FileLine.isNumber(word.startsWith("-") ? word.substring(1) : word);
    }

    private static void readPieces(WordLine line, Orbit orbit, Position position, int firstNumber, boolean isMove) {
        requireLength(line, orbit, "pieces");
        int last = firstNumber + (isMove ? orbit.size() : Position.MOST_PIECE_NUMBERS) - 1;
        String what = "a piece of " + orbit.name() + " here";
        for (int at = 0; at < orbit.size(); at++) {
            int piece = line.place().number(line.word(at), what, firstNumber, last) - firstNumber;
            position.put(orbit.first() + at, piece, 0, orbit.orientations());
        }
        if (isMove) {
            position.requirePermutation(orbit, line.place(), firstNumber);
        }
    }

    private static void readOrientations(WordLine line, Orbit orbit, Position position, boolean isMove) {
        requireLength(line, orbit, "orientations");
        String what = "an orientation of " + orbit.name() + (isMove ? " in a move" : "");
        for (int at = 0; at < orbit.size(); at++) {
            String word = line.word(at);
            int slot = orbit.first() + at;
            if (word.equals("?") && !isMove) {
                position.put(slot, position.piece(slot), 0, 1);
            } else {
                int orientation = line.place().number(word, what, 1 - orbit.orientations(), orbit.orientations() - 1);
                position.put(slot, position.piece(slot), orientation, orbit.orientations());
            }
        }
    }

    private static void requireLength(WordLine line, Orbit orbit, String what) {
        if (line.size() != orbit.size()) {
            throw line.fault(orbit.name() + " needs " + orbit.size() + " " + what + ", but "
                    + line.quoted() + " has "
                    + line.size() + ": give one for each slot, on one line");
        }
    }
}
