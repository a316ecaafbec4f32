package dev.fewest.sokoban;

import dev.fewest.api.InputException;
import dev.fewest.api.InstanceLines;
import dev.fewest.api.InstanceLines.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the levels of an XSB pack, and their titles. Packs put a title above its level or below it, so a level is handed
 * over when the text after it has been read.
 */
final class PackSplitter {
    /** Three letters, but not one letter thrice, which is more likely a row of something. */
    private static final Pattern WORD = Pattern.compile("(\\p{L})(?!\\1\\1)\\p{L}{2}");

    private static final Pattern OPENS_LIKE_A_ROW = Pattern.compile("[\\h_\\d(-]*+#.*");
    private static final Pattern EMPTY_ROW = Pattern.compile("[\\h_-]++");
    private static final Pattern OTHER_WALL = Pattern.compile("([^-=_*~;.])\\1{2}(?:\\1|\\h)*+");

    private final InstanceLines lines;

    /** The paragraphs of text since the last level. */
    private final List<Notes> paragraphs = new ArrayList<>();

    private Optional<String> titleAbove = Optional.empty();
    private @Nullable Line level;
    private long levels;

    /** Whether the first of the paragraphs touches the level above it. */
    private boolean touchesAbove;

    /** Comments hold titles, so the lines must keep them. */
    PackSplitter(InstanceLines lines) {
        this.lines = lines;
    }

    void split() {
        String otherWall = "";
        long previous = -1;
        for (Line line = lines.next(); line != null; line = lines.next()) {
            if (previous < 0 && SlcPack.beginsWith(line)) {
                SlcPack.split(line, lines);
                return;
            }
            boolean touches = line.number() == previous + 1;
            previous = line.number();
            if (isRow(line, false)) {
                handOver(false, touches && !paragraphs.isEmpty());
                List<Line> rows = rowsFrom(line);
                String text = LevelText.uncommented(Line.join(rows).written());
                level = new Line(line.number(), "", text, text);
                levels++;
                previous += rows.size() - 1;
            } else {
                addNote(line.text(), touches);
                otherWall =
                        otherWall.isEmpty() && OTHER_WALL.matcher(line.text()).matches() ? line.text() : otherWall;
            }
        }
        if (levels == 0 && !otherWall.isEmpty()) {
            throw new InputException(LevelText.noSquare(otherWall.codePointAt(0), ""));
        }
        handOver(true, false);
    }

    private List<Line> rowsFrom(Line first) {
        List<Line> rows = new ArrayList<>(List.of(first));
        for (Line last = first; !isWholeLevel(LevelText.uncommented(last.text())); ) {
            Line next = lines.nextInBlock();
            if (next == null) {
                break;
            }
            if (!(EMPTY_ROW.matcher(next.text()).matches() ? isInnerRow(rows) : isRow(next, true))) {
                lines.putBack(next);
                break;
            }
            rows.add(next);
            last = next;
        }
        return rows;
    }

    private static boolean isWholeLevel(String line) {
        return (line.contains("|") || line.contains("/")) && !line.endsWith("|") && !line.endsWith("/");
    }

    /** A line of hyphens is an empty row if more rows follow, unless it parts two levels that have a player each. */
    private boolean isInnerRow(List<Line> above) {
        List<Line> below = lines.peek(LevelText.MAX_SIDE).stream()
                .dropWhile(line -> EMPTY_ROW.matcher(line.text()).matches())
                .takeWhile(line -> isRow(line, true))
                .toList();
        return !below.isEmpty() && !(hasPlayer(above) && hasPlayer(below));
    }

    private static boolean hasPlayer(List<Line> rows) {
        return LevelText.uncommented(Line.join(rows).text()).chars().anyMatch(square -> "@+pP".indexOf(square) >= 0);
    }

    /** A row with a slip in it is still a row, so that its level is refused for the slip, and not cut in two. */
    private static boolean isRow(Line written, boolean inLevel) {
        String line = LevelText.uncommented(written.text());
        boolean squaresOnly =
                line.chars().allMatch(c -> LevelText.marksOf(c) >= 0 || "0123456789()|/\t".indexOf(c) >= 0);
        if (squaresOnly && !line.isEmpty() && !Character.isDigit(line.charAt(line.length() - 1))) {
            return line.contains("#") || (inLevel && line.chars().anyMatch(c -> "*$.@+".indexOf(c) >= 0));
        }
        long walls = line.chars().filter(c -> c == '#').count();
        return walls >= 2
                && (inLevel || line.endsWith("#"))
                && (line.contains("|") || !WORD.matcher(line).find())
                && OPENS_LIKE_A_ROW.matcher(line).matches();
    }

    private void addNote(String text, boolean touchesLineAbove) {
        if (paragraphs.isEmpty()) {
            touchesAbove = touchesLineAbove;
        }
        if (paragraphs.isEmpty() || !(touchesLineAbove || lastParagraph().isInComment())) {
            paragraphs.add(new Notes());
        }
        lastParagraph().add(text);
    }

    private Notes lastParagraph() {
        return paragraphs.get(paragraphs.size() - 1);
    }

    /**
     * Shares out the paragraphs between the level above them, which is now whole, and the one below. A paragraph belongs
     * to the one level that it touches; failing that, to the level above if that has no title.
     */
    private void handOver(boolean last, boolean touchesBelow) {
        boolean looksUp =
                touchesAbove == (touchesBelow && paragraphs.size() == 1) ? titleAbove.isEmpty() : touchesAbove;
        boolean ownsFirst = levels > 0 && !paragraphs.isEmpty() && (last || looksUp);
        boolean titlesNext = paragraphs.size() > (ownsFirst ? 1 : 0)
                && (levels > 0 || touchesBelow || !lastParagraph().isProse());
        Optional<String> nextTitle = titlesNext ? lastParagraph().title(true) : Optional.empty();
        if (level != null) {
            Notes below = ownsFirst ? paragraphs.get(0) : new Notes();
            // What stands above the first level is the pack's own title, if the second level has none there.
            boolean packTitle = levels == 1 && !last && nextTitle.isEmpty();
            Optional<String> title = packTitle ? below.title(false) : below.statedTitle();
            title = title.or(() -> titleAbove).or(() -> below.title(false));
            lines.found(new Line(level.number(), title.orElse(""), level.text(), level.written()));
        }
        titleAbove = nextTitle;
        paragraphs.clear();
    }
}
