package dev.fewest.twisty.cube;

import static dev.fewest.twisty.cube.LayerTurn.FACES;

import dev.fewest.api.InputException;
import dev.fewest.api.InstanceFile;
import dev.fewest.api.InstanceLines;
import dev.fewest.api.InstanceLines.Line;
import java.util.ArrayList;
import java.util.List;

/** Finds the cubes in a file: one a line, perhaps after its number, or the stickers of one with a face on each line. */
final class CubeSplitter {
    private final InstanceFile file;
    private final InstanceLines lines;

    CubeSplitter(InstanceFile file) {
        this.file = file;
        lines = new InstanceLines(file, CubeText.COMMENT_START);
    }

    void split(int usualSize, boolean onlyScrambles) {
        for (Line line = lines.next(); line != null; line = lines.next()) {
            int letters = onlyScrambles ? 0 : CubeText.letters(line.text()).length();
            int side = (int) Math.sqrt(letters);
            boolean isFace = side * side == letters && side > 1 && side <= Stickers.LARGEST_SIZE;
            Line whole = isFace && side != usualSize ? withRestOfCube(line, side) : line;
            lines.found(letters > 0 && whole.equals(line) ? withRestOfCube(line, usualSize) : whole.withId());
        }
    }

    /** The line with those after it, if together they have the stickers of a cube of this size; else the line alone. */
    private Line withRestOfCube(Line first, int size) {
        int perFace = size * size;
        int count = FACES.length() * perFace;
        List<Line> rows = new ArrayList<>();
        StringBuilder letters = new StringBuilder();
        boolean faceByFace = true;
        for (Line row = first; row != null; row = letters.length() < count && !file.isPaused() ? lines.next() : null) {
            String own = CubeText.letters(row.text());
            rows.add(row);
            // A face, or a row of the unfolded cube.
            if (own.isEmpty() || own.length() % size != 0 || own.length() > Math.max(perFace, 4 * size)) {
                break;
            }
            letters.append(own);
            faceByFace &= own.length() == perFace;
        }
        if (letters.length() != count || !CubeText.isBalanced(letters.toString(), size)) {
            lines.putBack(rows.subList(1, rows.size()));
            return first;
        }
        if (!faceByFace) {
            throw new InputException(
                    "these lines could be an unfolded cube, which is not read, or a scramble each: list the"
                            + " stickers face by face, as in UUUU RRRR FFFF DDDD LLLL BBBB, or add --notation scramble");
        }
        return Line.join(rows);
    }
}
