package dev.fewest.lock;

import dev.fewest.api.InputException;
import dev.fewest.api.InstanceFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the locks in a file: one a line, or with the target, the deadends and the start on lines of their own, in any
 * order. Lines are first joined into {@linkplain LockPart parts}, and the parts between blank lines into locks.
 */
final class LockSplitter {
    private static final int MOST_PARTS_HELD = 256;

    private final InstanceFile file;
    private final List<LockPart> parts = new ArrayList<>();
    private @Nullable LockPart open;

    private LockSplitter(InstanceFile file) {
        this.file = file;
    }

    static void split(InstanceFile file) {
        LockSplitter splitter = new LockSplitter(file);
        for (String line = file.nextLine(); line != null; line = file.nextLine()) {
            splitter.take(line);
        }
        splitter.handOver(0);
    }

    private void take(String line) {
        List<String> tokens = LockText.tokens(line);
        String text = line.strip();
        if (tokens.isEmpty() && !text.startsWith("{") && !text.startsWith("}")) {
            if (text.isEmpty() && !awaitsTarget()) {
                handOver(0);
            }
            return;
        }
        if (open != null && open.isList() && text.startsWith("{")) {
            throw new InputException("a JSON array of locks is not read: write one object a line, such as"
                    + " {\"deadends\": [\"8888\"], \"target\": \"0009\"}");
        }
        if (open == null || !open.continuesOn(text, tokens)) {
            if (text.startsWith("{") || parts.size() >= MOST_PARTS_HELD) {
                handOver(text.startsWith("{") ? 0 : 1);
            }
            open = new LockPart(file.lineNumber());
            parts.add(open);
        }
        open.add(line, tokens);
        if (open.isClosedObject() || (open.couldStandAlone() && file.isPaused() && endsALock())) {
            handOver(0);
        }
    }

    /** A blank line does not part deadends from the target that they still lack. */
    private boolean awaitsTarget() {
        List<List<LockPart>> locks = locks();
        return (open != null && open.isUnfinished())
                || (!locks.isEmpty() && !names(locks.get(locks.size() - 1)).contains(LockText.TARGET));
    }

    private boolean endsALock() {
        List<List<LockPart>> locks = locks();
        List<LockPart> last = locks.get(locks.size() - 1);
        return last.get(0).isBareTarget() || names(last).size() > 1;
    }

    /** Each part joins the lock before it, unless that has such a part already. */
    private List<List<LockPart>> locks() {
        List<List<LockPart>> locks = new ArrayList<>();
        for (int index = 0; index < parts.size(); index++) {
            if (locks.isEmpty() || !joins(index, locks.get(locks.size() - 1))) {
                locks.add(new ArrayList<>());
            }
            locks.get(locks.size() - 1).add(parts.get(index));
        }
        return locks;
    }

    private boolean joins(int index, List<LockPart> lock) {
        LockPart part = parts.get(index);
        LockPart previous = lock.get(lock.size() - 1);
        if (part.names().isEmpty() || previous.names().isEmpty() || previous.isCutShort()) {
            return false;
        }
        for (LockPart earlier : lock) {
            for (String name : part.names()) {
                if (earlier.names().contains(name)) {
                    return false;
                }
            }
        }
        // A plain list of targets may go on with locks in LeetCode's spelling.
        LockPart next = index + 1 < parts.size() ? parts.get(index + 1) : previous;
        boolean opensNext = next.names().contains(LockText.TARGET) && !next.isBareTarget();
        return !(lock.size() == 1 && previous.isBareTarget() && (opensNext || !part.isKnown()));
    }

    /** Hands over all but the last {@code kept} locks. */
    private void handOver(int kept) {
        List<List<LockPart>> locks = locks();
        if (isInDoubt(locks)) {
            List<LockPart> all = List.copyOf(parts);
            parts.clear();
            if (kept > 0) {
                throw new InputException(doubt(all));
            }
            file.refuse(all.get(0).line(), textOf(all), doubt(all));
        } else {
            for (List<LockPart> lock : locks.subList(0, locks.size() - kept)) {
                parts.subList(0, lock.size()).clear();
                file.found(lock.get(0).line(), textOf(lock));
            }
        }
        open = null;
    }

    private static String doubt(List<LockPart> parts) {
        return "of the lines from " + parts.get(0).line()
                + " on, those that give no target could hold for one target or"
                + " for several: put a blank line between the locks, or give shared ones by --deadends and --start";
    }

    /** Whether a target stands alone beside one, spelt in the same way, that has further lines. */
    private static boolean isInDoubt(List<List<LockPart>> locks) {
        Set<Boolean> alone = new HashSet<>();
        Set<Boolean> accompanied = new HashSet<>();
        for (List<LockPart> lock : locks) {
            for (LockPart part : lock) {
                if (part.names().contains(LockText.TARGET)
                        && (lock.size() > 1 || part.names().size() == 1)) {
                    (lock.size() == 1 ? alone : accompanied).add(part.isBareTarget());
                }
            }
        }
        return alone.removeAll(accompanied);
    }

    private static Set<String> names(List<LockPart> lock) {
        Set<String> names = new HashSet<>();
        for (LockPart part : lock) {
            names.addAll(part.names());
        }
        return names;
    }

    private static String textOf(List<LockPart> lock) {
        StringBuilder text = new StringBuilder();
        for (LockPart part : lock) {
            text.append(part.text());
        }
        return text.toString().strip();
    }
}
