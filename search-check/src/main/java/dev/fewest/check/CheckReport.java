package dev.fewest.check;

import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * What one of the {@link Checks} found.
 *
 * @param subject what was checked, such as "engine astar"
 * @param passed whether the check ran to its end and every law held
 * @param failures the smallest case found of each law that was broken; there may be none if a limit cut the check short
 * @param laws the names of the laws that applied, each with the number of states or runs that it was tried on
 * @param notes what was covered or left out, and advice that is no failure
 */
public record CheckReport(
        String subject, boolean passed, List<Failure> failures, Map<String, Long> laws, List<String> notes) {
    /**
     * Returns if the check {@linkplain #passed() passed}.
     *
     * @throws AssertionError with the whole report, if it did not
     */
    public void assertPassed() {
        if (!passed) {
            throw new AssertionError(toString());
        }
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner("\n");
        text.add(subject + (passed ? " passed" : failures.isEmpty() ? " was not fully checked" : " failed"));
        failures.forEach(failure -> text.add(failure.toString()));
        notes.forEach(text::add);
        return text.toString();
    }
}
