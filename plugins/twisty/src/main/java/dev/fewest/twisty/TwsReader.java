package dev.fewest.twisty;

import dev.fewest.api.Excerpt;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a {@code .tws} file, the format of twsearch and, less some commands, of ksolve+. */
final class TwsReader {
    private final Orbits orbits = new Orbits();
    private final NamedMoves moves = new NamedMoves(orbits, false);
    private final Set<RuleFile.Ban> bans = new HashSet<>();
    private final BlockReader blocks;
    private @Nullable Position solved;

    private TwsReader(Iterator<WordLine> lines) {
        blocks = new BlockReader(lines, orbits);
    }

    static RuleFile read(String text, FileLine top) {
        TwsReader reader = new TwsReader(WordLine.allOf(text, top).iterator());
        FileLine last = top;
        while (reader.blocks.hasMore()) {
            WordLine line = reader.blocks.take();
            reader.command(line);
            last = line.place();
        }
        if (reader.solved == null) {
            throw last.fault("the file ends with no 'Solved' block: give a .tws or KPuzzle file that defines a puzzle");
        }
        reader.moves.close(last);
        return new RuleFile(reader.orbits, reader.solved, reader.moves, reader.bans, false);
    }

    private void command(WordLine line) {
        switch (line.first()) {
            case "Name" -> require(line, 2, Integer.MAX_VALUE, "Name MyPuzzle");
            case "Set" -> set(line);
            case "Solved" -> solved(line, 1);
            case "StartState" -> solved(line, 0);
            case "Move" -> move(line, 1);
            case "MoveTransformation" -> move(line, 0);
            case "MoveSequence", "MoveAlias" -> {
                solvedBefore(line);
                require(line, 3, Integer.MAX_VALUE, line.first() + " NAME R U");
                moves.derive(
                        line.place(), line.word(1), line.from(2), line.first().equals("MoveAlias"));
            }
            case "Illegal" -> illegal(line);
            default -> {
                BlockReader.refuseKsolve(line.place(), line.first());
                throw line.fault(Excerpt.quoted(line.first()) + " is no command of a .tws file: use Name, Set, Solved,"
                        + " StartState, Move, MoveTransformation, MoveSequence, MoveAlias or Illegal");
            }
        }
    }

    private static void require(WordLine line, int fewest, int most, String example) {
        if (line.size() < fewest || line.size() > most) {
            throw line.fault(line.quoted() + " is malformed: write it as in '" + example + "'");
        }
    }

    private void set(WordLine line) {
        require(line, 4, 4, "Set CORNERS 8 3");
        FileLine place = line.place();
        if (solved != null) {
            throw place.fault("'Set' comes after the solved state: move it up");
        }
        orbits.add(
                place,
                line.word(1),
                place.number(line.word(2), "the size of a set", 1, Orbit.MOST_PIECES),
                place.number(line.word(3), "a count of orientations", 1, Orbit.MOST_ORIENTATIONS));
    }

    private void solved(WordLine line, int firstNumber) {
        require(line, 1, 1, line.first());
        if (solved != null) {
            throw line.fault("'" + line.first() + "' gives a second solved state: put several goals in a --goal file");
        }
        if (orbits.slots() == 0) {
            throw line.fault("'" + line.first() + "' comes before any set: first write one, as in 'Set CORNERS 8 3'");
        }
        solved = blocks.read(line, Position.identity(orbits), firstNumber, false)
                .withEvenModuli(orbits, line.place(), firstNumber);
    }

    private Position solvedBefore(WordLine line) {
        if (solved == null) {
            throw line.fault("'" + line.first() + "' comes before the solved state: put a Solved block above it");
        }
        return solved;
    }

    private void move(WordLine line, int firstNumber) {
        solvedBefore(line);
        require(line, 2, 2, line.first() + " R");
        Position block = blocks.read(line, Position.identity(orbits), firstNumber, true);
        moves.define(line.place(), line.word(1), block.asMove(orbits, firstNumber == 1));
    }

    private void illegal(WordLine line) {
        Position goal = solvedBefore(line);
        require(line, 4, Integer.MAX_VALUE, "Illegal SET SLOT PIECE");
        FileLine place = line.place();
        Orbit orbit = orbits.named(place, line.word(1));
        int slot = orbit.first() + place.number(line.word(2), "a slot of " + orbit.name(), 1, orbit.size()) - 1;
        int[] pieces = goal.sortedPieces(orbit);
        for (String word : line.words().subList(3, line.size())) {
            int piece = place.number(word, "a piece", 1, Position.MOST_PIECE_NUMBERS) - 1;
            if (Arrays.binarySearch(pieces, piece) < 0) {
                throw place.fault(orbit.name() + " has no piece '" + word + "': name one of its solved state, from 1");
            }
            bans.add(new RuleFile.Ban(slot, piece));
        }
    }
}
