package dev.fewest.check;

import dev.fewest.check.internal.Findings;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What one of the {@link Checks} found. Immutable. */
public final class CheckReport {
    private final String subject;
    private final Map<String, Long> laws = new LinkedHashMap<>();
    private final List<Failure> failures;
    private final List<String> notes;
    private final boolean complete;

    CheckReport(String subject, Findings findings) {
        this.subject = subject;
        findings.trials().forEach((law, times) -> laws.put(law.label(), times));
        failures = findings.breaches().stream().map(Failure::new).toList();
        notes = findings.notes();
        complete = findings.isComplete();
    }

    /** What was checked, such as "engine astar". */
    public String subject() {
        return subject;
    }

    /** Whether the check ran to its end and every law held. */
    public boolean passed() {
        return complete && failures.isEmpty();
    }

    /** The smallest case found of each law that was broken. It may be empty if a limit cut the check short. */
    public List<Failure> failures() {
        return failures;
    }

    /** The names of the laws that applied, each with the number of states or runs that it was tried on. */
    public Map<String, Long> laws() {
        return Collections.unmodifiableMap(laws);
    }

    /** What was covered or left out, and advice that is no failure. */
    public List<String> notes() {
        return notes;
    }

    /**
     * Returns if the check {@linkplain #passed() passed}.
     *
     * @throws AssertionError with the whole report, if it did not
     */
    public void assertPassed() {
        if (!passed()) {
            throw new AssertionError(toString());
        }
    }

    @Override
    public String toString() {
        String outcome = passed() ? " passed" : failures.isEmpty() ? " was not fully checked" : " failed";
        return Stream.of(Stream.of(subject + outcome), failures.stream().map(Failure::toString), notes.stream())
                .flatMap(Function.identity())
                .collect(Collectors.joining("\n"));
    }
}
