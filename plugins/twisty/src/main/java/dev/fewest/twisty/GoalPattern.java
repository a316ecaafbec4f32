package dev.fewest.twisty;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * A goal. A partial one gives several pieces one number, so it has numbers of its own.
 *
 * @param wanted what each slot must hold, in the goal's numbers
 * @param mask the solved state in those numbers, with the modulus within which each piece's orientation counts
 */
record GoalPattern(Position wanted, Position mask, FileLine place) {
    static GoalPattern of(Position wanted, RuleFile file, FileLine place) {
        Position mask = file.solved().untwisted();
        for (Orbit orbit : file.orbits().all()) {
            int[] numbers = numbersOfSolvedPieces(wanted, file, orbit, place);
            boolean inPlace =
                    !Arrays.equals(wanted.sortedPieces(orbit), file.solved().sortedPieces(orbit))
                            && Arrays.equals(numbers, wanted.pieces(orbit));
            Map<Integer, Integer> moduli = inPlace ? Map.of() : wanted.moduliByPiece(orbit, place, file.firstNumber());
            for (int at = 0; at < numbers.length; at++) {
                int slot = orbit.first() + at;
                mask.put(slot, numbers[at], 0, moduli.getOrDefault(numbers[at], wanted.modulus(slot)));
            }
        }
        return new GoalPattern(
                file.isKPuzzle() && hasIdleTwists(wanted, file) ? wanted.untwisted() : wanted, mask, place);
    }

    /** What the goal calls the piece that each slot of the orbit holds when solved. */
    private static int[] numbersOfSolvedPieces(Position goal, RuleFile file, Orbit orbit, FileLine place) {
        int[] solved = file.solved().pieces(orbit);
        int[] wanted = goal.pieces(orbit);
        Set<Integer> numbers = new TreeSet<>();
        Set<Integer> merged = new TreeSet<>();
        for (int number : wanted) {
            if (numbers.add(number) && count(wanted, number) != count(solved, number)) {
                merged.add(number);
            }
        }
        // One number that no piece has stands for all the pieces that the goal does not name.
        int rest = merged.isEmpty() ? -1 : merged.iterator().next();
        if (merged.size() <= 1 && count(solved, rest) == 0) {
            return Arrays.stream(solved)
                    .map(piece -> numbers.contains(piece) ? piece : rest)
                    .toArray();
        }
        // Otherwise pieces are alike where their solved slots have one number, and take that of the one which is named.
        Map<Integer, Integer> named = new HashMap<>();
        boolean oneEach = true;
        for (int at = 0; at < solved.length; at++) {
            if (numbers.contains(solved[at])) {
                Integer other = named.put(wanted[at], solved[at]);
                oneEach &= other == null || other == solved[at];
            }
        }
        int[] renamed = Arrays.stream(wanted)
                .map(number -> named.getOrDefault(number, number))
                .toArray();
        if (oneEach && Arrays.equals(Arrays.stream(renamed).sorted().toArray(), goal.sortedPieces(orbit))) {
            return renamed;
        }
        // Numbers that only count the groups of like pieces, as in 1 1 2 2, name no piece.
        if (merged.equals(numbers) && Arrays.stream(wanted).allMatch(number -> number < numbers.size())) {
            return wanted;
        }
        throw place.fault("the goal's numbers for " + orbit.name() + " could move pieces or only rename them: to move"
                + " some, give all the others one number that no piece has; else number each by one of its own slots");
    }

    private static long count(int[] pieces, int number) {
        return Arrays.stream(pieces).filter(piece -> piece == number).count();
    }

    /**
     * twips scrambles a pattern in place of the solved one, so in its files a twist that all like pieces share means
     * nothing. That is known only where the twists cannot be meant, since they add up to what no move can make.
     */
    private static boolean hasIdleTwists(Position wanted, RuleFile file) {
        boolean impossible = false;
        for (Orbit orbit : file.orbits().all()) {
            int[] pieces = wanted.pieces(orbit);
            Map<Integer, Integer> twists = new HashMap<>();
            for (int slot = orbit.first(); slot < orbit.end(); slot++) {
                int twist = wanted.orientation(slot);
                Integer other = twists.put(wanted.piece(slot), twist);
                if ((other != null && other != twist) || (twist != 0 && count(pieces, wanted.piece(slot)) == 1)) {
                    return false;
                }
            }
            impossible |= wanted.totalTwist(orbit) != 0
                    && file.moves().all().stream()
                            .map(move -> file.solved().after(file.moves().transform(move.name())))
                            .allMatch(moved -> moved.totalTwist(orbit) == 0);
        }
        return impossible;
    }
}
