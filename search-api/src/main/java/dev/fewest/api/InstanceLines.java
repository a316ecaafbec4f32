package dev.fewest.api;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a file into lines and blocks for {@link Puzzle#split}. A block is the lines between two blank ones. A line that
 * holds only a comment is passed over, and does not end a block.
 *
 * <pre>{@code
 * InstanceLines lines = new InstanceLines(file, "#");
 * for (Line line = lines.next(); line != null; line = lines.next()) {
 *     lines.found(line.withId());
 * }
 * }</pre>
 */
public final class InstanceLines {
    private static final Pattern ID = Pattern.compile("([0-9]{1,9})(?::|[.)]\\h)\\h*+(.++)", Pattern.DOTALL);

    /**
     * A line, or several that were joined.
     *
     * @param number where it begins, from 1
     * @param id its name, or empty
     * @param text what it says, without its comment and the spaces around it
     * @param written all of it, as it stands in the file
     */
    public record Line(long number, String id, String text, String written) {
        /** This line, with a number such as {@code 7:}, {@code 7.} or {@code 7)} at its start taken as its id. */
        public Line withId() {
            Matcher parts = ID.matcher(text);
            return parts.matches() ? new Line(number, parts.group(1), parts.group(2), parts.group(2)) : this;
        }

        /** This line and then another, with a line end between them. */
        public Line and(Line next) {
            return join(List.of(this, next));
        }

        /** One or more lines as one, with line ends between them. */
        public static Line join(List<Line> lines) {
            return new Line(
                    lines.get(0).number,
                    lines.get(0).id,
                    String.join("\n", lines.stream().map(Line::text).toList()),
                    String.join("\n", lines.stream().map(Line::written).toList()));
        }

        /** How many more brackets of any shape it opens than it closes. */
        public int openBrackets() {
            return text.chars()
                    .map(sign -> "([{".indexOf(sign) >= 0 ? 1 : ")]}".indexOf(sign) >= 0 ? -1 : 0)
                    .sum();
        }
    }

    private final InstanceFile file;
    private final Matcher comment;

    /** Lines that were read and not yet taken, blank ones too. */
    private final Deque<Line> ahead = new ArrayDeque<>();

    /** Lines in which nothing is a comment. */
    public InstanceLines(InstanceFile file) {
        this(file, "\\z");
    }

    /** {@code commentStart} is a regular expression, such as {@code #|//}. A comment runs to the end of its line. */
    public InstanceLines(InstanceFile file, String commentStart) {
        this.file = file;
        comment = Pattern.compile(commentStart).matcher("");
    }

    /** Takes the next line that is not blank, or gives null at the end of the file. */
    public @Nullable Line next() {
        Line line = take();
        while (line != null && line.text().isEmpty()) {
            line = take();
        }
        return line;
    }

    /** Takes the next line, or gives null where the block ends. */
    public @Nullable Line nextInBlock() {
        Line line = take();
        if (line != null && line.text().isEmpty()) {
            putBack(line);
            return null;
        }
        return line;
    }

    /** Makes this the next line. */
    public void putBack(Line line) {
        ahead.addFirst(line);
    }

    /** Makes these the next lines. One with no text is blank. */
    public void putBack(List<Line> lines) {
        for (int index = lines.size() - 1; index >= 0; index--) {
            putBack(lines.get(index));
        }
    }

    /** Up to {@code most} of the block's further lines, without taking them. It does not wait for a slow pipe. */
    public List<Line> peek(int most) {
        List<Line> lines = new ArrayList<>();
        while (lines.size() < most && !(ahead.isEmpty() && file.isPaused())) {
            Line line = nextInBlock();
            if (line == null) {
                break;
            }
            lines.add(line);
        }
        putBack(lines);
        return lines;
    }

    /**
     * The line, joined to those that close its brackets. It goes on only if it ends in a comma or an opening bracket, so
     * that a list which was cut short does not take the next instance with it.
     */
    public Line withRestOfList(Line first) {
        List<Line> lines = new ArrayList<>(List.of(first));
        int open = ",([{".indexOf(first.text().charAt(first.text().length() - 1)) >= 0 ? first.openBrackets() : 0;
        for (Line line = open > 0 ? next() : null; line != null; line = open > 0 ? next() : null) {
            lines.add(line);
            open += line.openBrackets();
        }
        return lines.size() == 1 ? first : Line.join(lines);
    }

    /** Hands over the line's text as an instance, with its id. */
    public void found(Line line) {
        file.found(line.number(), line.id(), line.text());
    }

    /** Reports that the line is no instance; {@code reason} names the cause and the fix. */
    public void refuse(Line line, String reason) {
        file.refuse(line.number(), line.text(), reason);
    }

    private @Nullable Line take() {
        if (!ahead.isEmpty()) {
            return ahead.remove();
        }
        for (String written = file.nextLine(); written != null; written = file.nextLine()) {
            String text = (comment.reset(written).find() ? written.substring(0, comment.start()) : written).strip();
            if (!text.isEmpty() || written.isBlank()) {
                return new Line(file.lineNumber(), "", text, written);
            }
        }
        return null;
    }
}
