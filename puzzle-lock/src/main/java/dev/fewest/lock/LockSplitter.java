package dev.fewest.lock;

import dev.fewest.api.InputException;
import dev.fewest.api.InstanceFile;
import dev.fewest.api.InstanceLines;
import dev.fewest.api.InstanceLines.Line;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Finds the locks in a file: one a line, or with the target, the deadends and the start on lines of their own, in any
 * order. Lines are first joined into parts, and the parts between blank lines into locks.
 */
final class LockSplitter {
    private static final int MOST_LOCKS_HELD = 256;
    private static final Pattern NAMED = Pattern.compile("\\{|[\"']?\\w++[\"']?\\h*+[=:]");
    private static final Pattern OPENS_COLUMN = Pattern.compile("(?i)(?:\\[|deadends[\"']?\\h*+[=:])$");

    /** What LeetCode prints around an example. Such a line belongs to no lock. */
    private static final Pattern PROSE = Pattern.compile("(?i)output|explanation|example");

    /** Lines that belong together, and which of the target, the start and the deadends they give. */
    private record Part(Line line, Set<String> names) {
        boolean hasTarget() {
            return names.contains(LockText.TARGET);
        }

        boolean isBareTarget() {
            return hasTarget() && line.text().chars().noneMatch(sign -> "\"[=:".indexOf(sign) >= 0);
        }

        boolean isCutShort() {
            return line.openBrackets() > 0
                    || line.text().endsWith("=")
                    || line.text().endsWith(":");
        }
    }

    /** The parts of one lock. */
    private record Lock(List<Part> parts, Set<String> names) {
        Line line() {
            return asWritten(parts.stream().map(Part::line).toList());
        }
    }

    private final InstanceFile file;
    private final InstanceLines lines;
    private final List<Lock> held = new ArrayList<>();

    LockSplitter(InstanceFile file) {
        this.file = file;
        lines = new InstanceLines(file, "#|(?i)^\\h*+input\\h*+:\\h*+$");
    }

    void split() {
        for (Line line = lines.next(); line != null; line = lines.next()) {
            if (line.text().startsWith("{")) {
                handOver(held.size());
                lines.found(object(line));
                continue;
            }
            Part part = partFrom(line);
            if (held.isEmpty() || !joins(part, held.get(held.size() - 1))) {
                held.add(new Lock(new ArrayList<>(), new HashSet<>()));
            }
            Lock lock = held.get(held.size() - 1);
            lock.parts().add(part);
            lock.names().addAll(part.names());
            boolean whole = part.isBareTarget() || lock.names().size() > 1;
            // A blank line does not part deadends from the target that they still lack.
            if (lock.names().contains(LockText.TARGET) && ((whole && file.isPaused()) || isAtEndOfBlock())) {
                handOver(held.size());
            } else if (held.size() > MOST_LOCKS_HELD) {
                handOver(MOST_LOCKS_HELD);
            }
        }
        handOver(held.size());
    }

    private boolean isAtEndOfBlock() {
        Line next = lines.nextInBlock();
        if (next != null) {
            lines.putBack(next);
        }
        return next == null;
    }

    /** A JSON object, up to its closing brace, or to the next object if it was cut short. */
    private Line object(Line first) {
        List<Line> object = new ArrayList<>(List.of(first));
        Line line = first;
        while (!line.text().contains("}") && (line = lines.next()) != null) {
            if (line.text().startsWith("{")) {
                lines.putBack(line);
                break;
            }
            object.add(line);
        }
        return asWritten(object);
    }

    private static Line asWritten(List<Line> parts) {
        Line all = Line.join(parts);
        return new Line(all.number(), "", all.written().strip(), all.written());
    }

    /** The line with those that give its value, or go on with its list. One that has a name of its own never does. */
    private Part partFrom(Line first) {
        List<Line> part = new ArrayList<>(List.of(first));
        boolean listsDeadends = LockText.names(first.text()).contains(LockText.DEADENDS);
        boolean inList = false;
        boolean column = false;
        for (String text = first.text(); ; text = part.get(part.size() - 1).text()) {
            inList = text.lastIndexOf('[') > text.lastIndexOf(']') || (inList && !text.contains("]"));
            column = OPENS_COLUMN.matcher(text).find() || (column && !text.contains("[") && !text.contains("]"));
            boolean awaitsValue = text.endsWith("=") || text.endsWith(":");
            boolean goesOn = awaitsValue || column || (listsDeadends && text.endsWith(",") && !text.contains("]"));
            Line next = awaitsValue || inList ? lines.next() : goesOn ? lines.nextInBlock() : null;
            if (next == null || !continues(next, inList, goesOn)) {
                break;
            }
            part.add(next);
        }
        Line whole = Line.join(part);
        return new Part(whole, PROSE.matcher(whole.text()).lookingAt() ? Set.of() : LockText.names(whole.text()));
    }

    /** Puts the line back if it does not. */
    private boolean continues(Line next, boolean inList, boolean expected) {
        if (inList && next.text().startsWith("{")) {
            throw new InputException("a JSON array of locks is not read: write one object a line, such as"
                    + " {\"deadends\": [\"8888\"], \"target\": \"0009\"}");
        }
        if (NAMED.matcher(next.text()).lookingAt() || !(expected || next.text().matches("[\"'\\[,].*|.*].*"))) {
            lines.putBack(next);
            return false;
        }
        return true;
    }

    /** A part joins the lock before it, unless that has such a part already. */
    private boolean joins(Part part, Lock lock) {
        Part previous = lock.parts().get(lock.parts().size() - 1);
        if (part.names().isEmpty()
                || previous.names().isEmpty()
                || previous.isCutShort()
                || !Collections.disjoint(lock.names(), part.names())) {
            return false;
        }
        if (lock.parts().size() > 1 || !previous.isBareTarget()) {
            return true;
        }
        // A plain list of targets may go on with locks in LeetCode's spelling.
        return LockText.NAMES.containsAll(part.names())
                && lines.peek(1).stream()
                        .map(line -> new Part(line, LockText.names(line.text())))
                        .noneMatch(next -> next.hasTarget() && !next.isBareTarget());
    }

    private void handOver(int count) {
        if (isInDoubt()) {
            Line all = Line.join(held.stream().map(Lock::line).toList());
            String doubt =
                    "of the lines from " + all.number() + " on, those that give no target could hold for one target"
                            + " or for several: put a blank line between the locks, or give shared ones by --deadends and --start";
            if (count < held.size()) {
                throw new InputException(doubt);
            }
            lines.refuse(all, doubt);
        } else {
            held.subList(0, count).forEach(lock -> lines.found(lock.line()));
        }
        held.subList(0, count).clear();
    }

    /** Whether a target stands alone beside one, spelt in the same way, that has further lines. */
    private boolean isInDoubt() {
        Set<Boolean> alone = new HashSet<>();
        Set<Boolean> accompanied = new HashSet<>();
        for (Lock lock : held) {
            for (Part part : lock.parts()) {
                if (part.hasTarget() && (lock.parts().size() > 1 || part.names().size() == 1)) {
                    (lock.parts().size() == 1 ? alone : accompanied).add(part.isBareTarget());
                }
            }
        }
        return alone.removeAll(accompanied);
    }
}
