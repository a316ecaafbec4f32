package dev.fewest.check.internal.laws;

import dev.fewest.api.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes larger instances from an example, up to the largest that the puzzle takes. Its parser decides what is one. */
final class LargerInstances {
    /** Each is just past where a state outgrows an int, a long or a byte, by some usual way of storing it. */
    private static final int[] SIZES = {9, 13, 17, 21, 33, 65, 130, 260, 1_030};

    private static final Pattern WORD = Pattern.compile("[^\\s,/|]+");

    private LargerInstances() {}

    /** The problems that {@code read} gives at each size up to {@code most}, and at the largest for which it gives one. */
    static List<Problem> climb(long most, IntFunction<Optional<Problem>> read) {
        List<Problem> taken = new ArrayList<>();
        int low = 0;
        int high = Integer.MAX_VALUE;
        for (int at = 0; at < SIZES.length && SIZES[at] <= most && (high > SIZES[at] || low == 0); at++) {
            Optional<Problem> problem = read.apply(SIZES[at]);
            problem.ifPresent(taken::add);
            low = problem.isPresent() ? SIZES[at] : low;
            high = problem.isPresent() ? Integer.MAX_VALUE : Math.min(high, SIZES[at]);
        }
        Optional<Problem> largest = Optional.empty();
        while (high < Integer.MAX_VALUE && high - low > 1) {
            int size = (low + high) / 2;
            Optional<Problem> problem = read.apply(size);
            largest = problem.isPresent() ? problem : largest;
            low = problem.isPresent() ? size : low;
            high = problem.isPresent() ? high : size;
        }
        largest.ifPresent(taken::add);
        return taken;
    }

    /**
     * The text with about so many cells, which are its words, or the characters of its only words. Consecutive numbers
     * go on in order, other cells are repeated, rows make a square, and a lone number is the size itself.
     */
    static String grow(String text, int size) {
        if (text.matches("[1-9]\\d?")) {
            return Integer.toString(size);
        }
        String gap = text.contains(" ") ? " " : text.contains(",") ? "," : "";
        String rowBreak = text.contains("/") ? "/" : text.contains("|") ? "|" : gap;
        List<String> cells = WORD.matcher(text)
                .results()
                .flatMap(word ->
                        gap.isEmpty() ? word.group().chars().mapToObj(Character::toString) : Stream.of(word.group()))
                .toList();
        int first = cells.contains("0") ? 0 : 1;
        boolean numbered = cells.size() > 2
                && IntStream.range(first, first + cells.size()).allMatch(number -> cells.contains("" + number));
        int side = rowBreak.equals(gap) ? size : (int) Math.ceil(Math.sqrt(size));
        return IntStream.range(0, rowBreak.equals(gap) ? 1 : side)
                .mapToObj(row -> IntStream.range(row * side, (row + 1) * side)
                        .mapToObj(at -> numbered || cells.isEmpty() ? "" + (first + at) : cells.get(at % cells.size()))
                        .collect(Collectors.joining(gap)))
                .collect(Collectors.joining(rowBreak));
    }
}
