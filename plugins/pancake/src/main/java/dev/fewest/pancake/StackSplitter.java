package dev.fewest.pancake;

import dev.fewest.api.InputException;
import dev.fewest.api.InstanceFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the stacks in a file: one a line, perhaps after its number, or one pancake a line down to a blank line. */
final class StackSplitter {
    private static final int LINES_JUDGED = 8;
    private static final Pattern MARKED = Pattern.compile("([0-9]{1,9})(?::|[.)]\\h)\\h*+(.++)");
    private static final Pattern NUMBERED = Pattern.compile("([0-9]{1,9})[\\h,]++(.++)");

    /** {@code numbers} is empty if the text is anything else. */
    private record Line(long number, String text, List<Integer> numbers) {
        boolean isStackFrom(int first) {
            int[] sizes =
                    numbers.stream().skip(first).mapToInt(Integer::intValue).toArray();
            return sizes.length > 0 && StackText.missing(sizes) < 0;
        }
    }

    private final InstanceFile file;

    /** The height that {@code --size} gives, or 0. */
    private final int height;

    private final List<Line> held = new ArrayList<>();
    private boolean judged;
    private boolean numbered;

    StackSplitter(InstanceFile file, int height) {
        this.file = file;
        this.height = height;
    }

    void split() {
        for (String line = file.nextLine(); line != null; line = file.nextLine()) {
            long number = file.lineNumber();
            String text = withoutComment(line);
            if (line.isBlank()) {
                handOver();
            } else if (!text.isEmpty()) {
                String whole = withRestOfList(text);
                take(new Line(number, whole, numbersIn(whole)));
            }
        }
        handOver();
    }

    private static String withoutComment(String line) {
        return line.split("#", 2)[0].strip();
    }

    /** A list in brackets goes on after a line that ends in a comma or a bracket, and where it is a column. */
    private String withRestOfList(String first) {
        StringBuilder text = new StringBuilder(first);
        int open = first.endsWith(",") || first.endsWith("[") ? StackText.openBrackets(first) : 0;
        for (String line = open > 0 ? file.nextLine() : null; line != null; line = open > 0 ? file.nextLine() : null) {
            text.append(' ').append(withoutComment(line));
            open += StackText.openBrackets(withoutComment(line));
        }
        return text.toString();
    }

    private static List<Integer> numbersIn(String text) {
        try {
            return Arrays.stream(StackText.numbers(text, Integer.MAX_VALUE))
                    .boxed()
                    .toList();
        } catch (InputException refusedWhenItIsParsed) {
            return List.of();
        }
    }

    private void take(Line line) {
        if (isColumn() && line.numbers().size() != 1) {
            boolean isHeight = held.size() == 1
                    && line.numbers().size() > 1
                    && held.get(0).numbers().equals(List.of(line.numbers().size()));
            if (isHeight) {
                held.clear();
            }
            handOver();
        } else if (!isColumn() && line.numbers().size() == 1) {
            handOver();
        }
        held.add(line);
        if (isColumn() ? held.size() > 2 * StackText.MAX_HEIGHT : isSettled(line)) {
            handOver();
        }
    }

    private boolean isSettled(Line line) {
        return judged || held.size() >= LINES_JUDGED || !line.isStackFrom(1) || file.isPaused();
    }

    private boolean isColumn() {
        return !held.isEmpty() && held.stream().allMatch(line -> line.numbers().size() == 1);
    }

    private void handOver() {
        if (isColumn() && held.stream().anyMatch(line -> line.numbers().get(0) > 1) && held.size() > 1) {
            handOverColumn();
        } else if (!held.isEmpty()) {
            numbered |= !judged && areNumbered();
            judged = !isColumn();
            held.forEach(this::handOverLine);
        }
        held.clear();
    }

    /** Whether the lines begin with rising numbers, without which they are stacks and with which not all are. */
    private boolean areNumbered() {
        List<Line> lines = held.stream().filter(line -> line.isStackFrom(1)).toList();
        for (int index = 1; index < lines.size(); index++) {
            if (lines.get(index).numbers().get(0)
                    <= lines.get(index - 1).numbers().get(0)) {
                return false;
            }
        }
        return lines.size() > 1 && !lines.stream().allMatch(line -> line.isStackFrom(0));
    }

    private void handOverLine(Line line) {
        Matcher marked = MARKED.matcher(line.text());
        Matcher bare = NUMBERED.matcher(line.text());
        boolean oneTooMany = height > 0 && line.numbers().size() == height + 1 && line.isStackFrom(1);
        if (marked.matches()) {
            file.found(line.number(), marked.group(1), marked.group(2));
        } else if (!bare.matches() || !(numbered || oneTooMany)) {
            file.found(line.number(), line.text());
        } else if (!numbered && line.isStackFrom(0)) {
            file.refuse(
                    line.number(),
                    line.text(),
                    "this could be a stack of " + (height + 1) + ", or a number and a stack of " + height
                            + ": add --size " + (height + 1) + ", or put a colon after the number");
        } else if (numbered || !line.numbers().get(0).equals(line.numbers().get(1))) {
            file.found(line.number(), bare.group(1), bare.group(2));
        } else {
            file.found(line.number(), line.text());
        }
    }

    /** A column may begin with its height. */
    private void handOverColumn() {
        Line column = new Line(
                held.get(0).number(),
                "",
                held.stream().map(line -> line.numbers().get(0)).toList());
        int rest = held.size() - 1;
        boolean headed = column.numbers().get(0) == rest && column.isStackFrom(1) && height != held.size();
        String text = column.numbers().stream()
                .skip(headed ? 1 : 0)
                .map(String::valueOf)
                .collect(Collectors.joining(" "));
        if (headed && column.isStackFrom(0) && height != rest) {
            file.refuse(
                    column.number(),
                    text,
                    "the first line could be the top pancake of " + held.size() + " or the height: add --size "
                            + held.size() + ", or --size " + rest);
        } else {
            file.found(column.number(), text);
        }
    }
}
