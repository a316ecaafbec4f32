package dev.fewest.sokoban;

import dev.fewest.api.InputException;
import dev.fewest.api.InstanceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Finds the levels of an XSB pack, and their titles. Packs put a title above its level or below it, so a level is handed
 * over when the text after it has been read.
 */
final class PackSplitter {
    private static final Pattern WORD = Pattern.compile("\\p{L}{3}");
    private static final Pattern OPENS_LIKE_A_ROW = Pattern.compile("[\\h_\\d(-]*+#.*");
    private static final Pattern LONG_COMMENT = Pattern.compile("(?i)\\h*+comment:\\h*+");
    private static final Pattern LONG_COMMENT_END = Pattern.compile("(?i)\\h*+comment[-_ ]?end:?\\h*+");

    private final InstanceFile file;
    private final List<String> rows = new ArrayList<>();
    private final List<Notes> paragraphs = new ArrayList<>();
    private long firstRow;
    private long levels;
    private Optional<String> titleAbove = Optional.empty();
    private boolean inLevel;
    private boolean inParagraph;
    private boolean afterRow;
    private boolean notesTouchLevel;

    PackSplitter(InstanceFile file) {
        this.file = file;
    }

    void split() {
        boolean inComment = false;
        for (String line = file.nextLine(); line != null; line = file.nextLine()) {
            if (levels == 0 && line.contains("<SokobanLevels")) {
                throw new InputException("this is an SLC pack, which is XML: save it as XSB text");
            }
            String row = LevelText.uncommented(line);
            if (LONG_COMMENT.matcher(line).matches()
                    || LONG_COMMENT_END.matcher(line).matches()) {
                inComment = LONG_COMMENT.matcher(line).matches();
                addNote("");
            } else if (isRow(row)) {
                // A comment need not be closed, so it never hides a level.
                inComment = false;
                addRow(row);
            } else if (line.isBlank()) {
                inLevel = false;
                inParagraph &= inComment;
                afterRow = false;
            } else {
                addNote(inComment ? "" : line);
            }
        }
        handOver(true);
    }

    /** A row with a slip in it is still a row, so that its level is refused for the slip, and not cut in two. */
    private boolean isRow(String line) {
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

    private void addRow(String row) {
        if (!inLevel) {
            handOver(false);
            firstRow = file.lineNumber();
            levels++;
        }
        rows.add(row);
        boolean wholeLevel = (row.contains("|") || row.contains("/")) && !row.endsWith("|") && !row.endsWith("/");
        inLevel = !wholeLevel;
        inParagraph = false;
        afterRow = true;
    }

    private void addNote(String line) {
        if (!inParagraph) {
            notesTouchLevel |= afterRow;
            paragraphs.add(new Notes());
        }
        paragraphs.get(paragraphs.size() - 1).add(line);
        inLevel = false;
        inParagraph = true;
        afterRow = false;
    }

    /** Shares out the paragraphs between the level above them, which is now whole, and the one below. */
    private void handOver(boolean last) {
        boolean ownsFirst = levels > 0 && !paragraphs.isEmpty() && (last || firstParagraphLooksUp());
        Optional<String> nextTitle = Optional.empty();
        if (paragraphs.size() > (ownsFirst ? 1 : 0)) {
            Notes nearest = paragraphs.get(paragraphs.size() - 1);
            nextTitle = levels == 0 && !inParagraph && nearest.isProse() ? nextTitle : nearest.title(true);
        }
        if (levels > 0) {
            Notes below = ownsFirst ? paragraphs.get(0) : new Notes();
            // What stands above the first level is the pack's own title, if the second level has none there.
            boolean packTitle = levels == 1 && !last && nextTitle.isEmpty();
            Optional<String> title = packTitle ? below.title(false) : below.statedTitle();
            title = title.or(() -> titleAbove).or(() -> below.title(false));
            file.found(firstRow, title.orElse(""), String.join("\n", rows));
        }
        titleAbove = nextTitle;
        rows.clear();
        paragraphs.clear();
        notesTouchLevel = false;
    }

    /** A paragraph belongs to the one level that it touches; failing that, to the level above if that has no title. */
    private boolean firstParagraphLooksUp() {
        boolean touchesNext = inParagraph && paragraphs.size() == 1;
        return notesTouchLevel == touchesNext ? titleAbove.isEmpty() : notesTouchLevel;
    }
}
