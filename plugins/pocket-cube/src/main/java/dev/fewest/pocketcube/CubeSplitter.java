package dev.fewest.pocketcube;

import dev.fewest.api.InputException;
import dev.fewest.api.InstanceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the cubes in a file: one a line, perhaps after its number, or the stickers of one with a face on each line. */
final class CubeSplitter {
    private static final Pattern NUMBERED = Pattern.compile("([0-9]{1,9})[.):]\\h++(.++)");

    private record Line(long number, String text) {}

    private final InstanceFile file;
    private final boolean onlyScrambles;

    /** Lines that may be parts of one cube's stickers, and their letters. */
    private final List<Line> held = new ArrayList<>();

    private String letters = "";

    CubeSplitter(InstanceFile file, boolean onlyScrambles) {
        this.file = file;
        this.onlyScrambles = onlyScrambles;
    }

    void split() {
        for (String line = file.nextLine(); line != null; line = file.nextLine()) {
            String text = CubeText.cleaned(line);
            if (!text.isEmpty()) {
                take(new Line(file.lineNumber(), text));
            }
        }
        handOverEach();
    }

    private void take(Line line) {
        String own = onlyScrambles ? "" : CubeText.letters(line.text());
        // A face or a row of the unfolded cube has an even number of stickers.
        if (own.isEmpty() || own.length() % 2 != 0 || own.length() >= CubeText.FEWEST_STICKERS) {
            handOverEach();
            handOver(line);
            return;
        }
        held.add(line);
        letters += own;
        if (letters.length() == Stickers.COUNT && CubeText.imbalance(letters) <= 2) {
            handOverAsOne();
        } else if (letters.length() >= Stickers.COUNT || file.isPaused()) {
            handOverEach();
        }
    }

    private void handOverAsOne() {
        List<String> faces = held.stream().map(Line::text).toList();
        if (!faces.stream().allMatch(face -> CubeText.letters(face).length() == Stickers.PER_FACE)) {
            throw new InputException(
                    "these lines could be an unfolded cube, which is not read, or a scramble each: list the"
                            + " stickers face by face, as in UUUU RRRR FFFF DDDD LLLL BBBB, or add --notation scramble");
        }
        long first = held.get(0).number();
        held.clear();
        letters = "";
        file.found(first, String.join(" ", faces));
    }

    private void handOverEach() {
        held.forEach(this::handOver);
        held.clear();
        letters = "";
    }

    private void handOver(Line line) {
        Matcher numbered = NUMBERED.matcher(line.text());
        if (numbered.matches()) {
            file.found(line.number(), numbered.group(1), numbered.group(2));
        } else {
            file.found(line.number(), line.text());
        }
    }
}
