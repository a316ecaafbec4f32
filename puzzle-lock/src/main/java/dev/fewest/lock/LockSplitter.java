package dev.fewest.lock;

import dev.fewest.api.InstanceFile;
import java.util.List;

/** Finds the locks in a file: one a line, but for LeetCode's spellings, which may put the target on a later line. */
final class LockSplitter {
    private LockSplitter() {}

    static void split(InstanceFile file) {
        StringBuilder pending = new StringBuilder();
        long firstLine = 0;
        boolean inList = false;
        for (String line = file.nextLine(); line != null; line = file.nextLine()) {
            List<String> tokens = LockText.tokens(line);
            if (tokens.isEmpty()) {
                continue;
            }
            if (pending.length() > 0 && !continues(line.strip())) {
                handOver(file, firstLine, pending);
            }
            if (pending.length() == 0) {
                firstLine = file.lineNumber();
                inList = false;
            }
            pending.append(line).append('\n');
            inList = tokens.lastIndexOf("[") > tokens.lastIndexOf("]") || (inList && !tokens.contains("]"));
            String last = tokens.get(tokens.size() - 1);
            boolean awaitsMore = inList || last.equals("=") || (last.equals("]") && !namesTarget(pending));
            if (!awaitsMore) {
                handOver(file, firstLine, pending);
            }
        }
        if (pending.length() > 0) {
            handOver(file, firstLine, pending);
        }
    }

    /** A line that could be a lock of its own never joins one that was cut short. */
    private static boolean continues(String line) {
        return "\"[]".indexOf(line.charAt(0)) >= 0 || (line.startsWith("target") && !line.contains("deadends"));
    }

    private static boolean namesTarget(StringBuilder text) {
        List<String> tokens = LockText.tokens(text.toString());
        return tokens.contains("target")
                || !List.of("[", "deadends", "start", "Input").contains(tokens.get(0));
    }

    private static void handOver(InstanceFile file, long line, StringBuilder pending) {
        file.found(line, pending.toString().strip());
        pending.setLength(0);
    }
}
