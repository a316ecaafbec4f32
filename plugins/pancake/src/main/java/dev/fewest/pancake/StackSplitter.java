package dev.fewest.pancake;

import dev.fewest.api.InputException;
import dev.fewest.api.InstanceLines;
import dev.fewest.api.InstanceLines.Line;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds the stacks in a file: one a line, perhaps after its number, or one pancake a line down to a blank line. */
final class StackSplitter {
    private static final int LINES_JUDGED = 8;

    private final InstanceLines lines;

    /** The height that {@code --size} gives, or 0. */
    private final int height;

    private boolean judged;
    private boolean numbered;

    StackSplitter(InstanceLines lines, int height) {
        this.lines = lines;
        this.height = height;
    }

    void split() {
        for (Line line = lines.next(); line != null; line = lines.next()) {
            Line whole = lines.withRestOfList(line).withId();
            if (!whole.id().isEmpty()) {
                lines.found(whole);
            } else if (numbersIn(whole).length == 1) {
                takeColumn(whole);
            } else {
                takeRow(whole);
            }
        }
    }

    private void takeRow(Line line) {
        int[] numbers = numbersIn(line);
        if (!judged && isStack(line, 1)) {
            judged = true;
            numbered = areNumbered(line);
        }
        String[] parts = line.text().split("(?<=^[0-9]{1,9})[\\h,]++", 2);
        // A first number that comes twice may be a slip.
        boolean oneTooMany = numbers.length == height + 1 && isStack(line, 1) && numbers[0] != numbers[1];
        if (parts.length == 1 || !(numbered || oneTooMany)) {
            lines.found(line);
        } else if (!numbered && isStack(line, 0)) {
            lines.refuse(
                    line,
                    "this could be a stack of " + (height + 1) + ", or a number and a stack of " + height
                            + ": add --size " + (height + 1) + ", or put a colon after the number");
        } else {
            lines.found(new Line(line.number(), parts[0], parts[1], line.written()));
        }
    }

    /** Whether the lines begin with rising numbers, without which they are stacks and with which not all are. */
    private boolean areNumbered(Line first) {
        List<Line> sample = new ArrayList<>(List.of(first));
        lines.peek(LINES_JUDGED).stream().takeWhile(line -> isStack(line, 1)).forEach(sample::add);
        int[] ids = sample.stream().mapToInt(line -> numbersIn(line)[0]).toArray();
        long noStacks = sample.stream().filter(line -> !isStack(line, 0)).count();
        // Among stacks of other heights, one such line is more likely a slip.
        boolean oneHeight = sample.stream().allMatch(line -> numbersIn(line).length == numbersIn(first).length);
        return ids.length > 1
                && Arrays.equals(ids, Arrays.stream(ids).distinct().sorted().toArray())
                && noStacks >= (oneHeight ? 1 : 2);
    }

    /** A number alone is the height of the stack below it, or the top of a column, which may begin with its height. */
    private void takeColumn(Line first) {
        List<Line> column = new ArrayList<>(List.of(first));
        Line next = lines.nextInBlock();
        while (next != null && numbersIn(next).length == 1 && column.size() <= 2 * StackText.MAX_HEIGHT) {
            column.add(next);
            next = lines.nextInBlock();
        }
        int top = numbersIn(first)[0];
        int rest = column.size() - 1;
        if (next != null) {
            next = lines.withRestOfList(next);
            lines.putBack(next);
            if (rest == 0 && top > 1 && top == numbersIn(next).length) {
                return;
            }
        }
        Line whole = Line.join(column);
        boolean headed = top == rest && isStack(whole, 1) && height != column.size();
        if (column.stream().allMatch(line -> numbersIn(line)[0] <= 1)) {
            column.forEach(lines::found);
        } else if (headed && isStack(whole, 0) && height != rest) {
            lines.refuse(
                    whole,
                    "the first line could be the top pancake of " + column.size() + " or the height: add --size "
                            + column.size() + ", or --size " + rest);
        } else {
            lines.found(headed ? Line.join(column.subList(1, column.size())) : whole);
        }
    }

    private static boolean isStack(Line line, int skipped) {
        int[] sizes = Arrays.stream(numbersIn(line)).skip(skipped).toArray();
        return sizes.length > 0 && StackText.missing(sizes) < 0;
    }

    /** Empty if the line holds anything else. */
    private static int[] numbersIn(Line line) {
        try {
            return StackText.numbers(line.text(), Integer.MAX_VALUE);
        } catch (InputException refusedWhenItIsParsed) {
            return new int[0];
        }
    }
}
