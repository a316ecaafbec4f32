package dev.fewest.sokoban;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** The run-length notation of levels and solutions: {@code 3r2(uL)} is {@code rrruLuL}. */
final class RunLengths {
    private static final int LONGEST = 1_000_000;

    private record Group(int start, int count) {}

    private RunLengths() {}

    /** The text written out; empty if a count is 0 or repeats nothing, a bracket is unpaired, or it is too long. */
    static Optional<String> expand(String text) {
        StringBuilder out = new StringBuilder();
        Deque<Group> open = new ArrayDeque<>();
        int count = 0;
        for (int at = 0; at < text.length(); at++) {
            char symbol = text.charAt(at);
            if (symbol >= '0' && symbol <= '9') {
                count = 10 * count + symbol - '0';
                if (count == 0 || count > LONGEST) {
                    return Optional.empty();
                }
                continue;
            }
            Group group = new Group(out.length(), Math.max(1, count));
            if (symbol == '(') {
                open.push(group);
            } else if (symbol == ')'
                    ? count > 0 || open.isEmpty() || !repeat(out, open.pop())
                    : !repeat(out.append(symbol), group)) {
                return Optional.empty();
            }
            count = 0;
        }
        return count == 0 && open.isEmpty() ? Optional.of(out.toString()) : Optional.empty();
    }

    private static boolean repeat(StringBuilder out, Group group) {
        if (group.start() + (long) (out.length() - group.start()) * group.count() > LONGEST) {
            return false;
        }
        if (group.count() > 1) {
            out.append(out.substring(group.start()).repeat(group.count() - 1));
        }
        return true;
    }
}
