package dev.fewest.wordladder;

import dev.fewest.api.InstanceFile;
import dev.fewest.api.InstanceLines;
import dev.fewest.api.InstanceLines.Line;
import java.util.Locale;

/** Finds the ladders in a file: one a line, but for LeetCode's spellings, whose ends and list may have a line each. */
final class LadderSplitter {
    private static final int LIST = -1;
    private static final int BOTH_ENDS = 2;

    private LadderSplitter() {}

    static void split(InstanceFile file) {
        InstanceLines lines = new InstanceLines(file, "#");
        for (Line first = lines.next(); first != null; first = lines.next()) {
            Line ladder = lines.withRestOfList(first);
            int ends = Math.max(0, endsIn(ladder, false));
            boolean whole = ends == BOTH_ENDS;
            while (!(ends == BOTH_ENDS && (ladder.text().contains("[") || (whole && file.isPaused())))) {
                Line next = lines.next();
                if (next == null) {
                    break;
                }
                next = lines.withRestOfList(next);
                int more = endsIn(
                        next, !whole || Ladder.NAME.matcher(ladder.text()).find());
                if (more == LIST ? ladder.text().contains("[") : more == BOTH_ENDS || ends == BOTH_ENDS) {
                    lines.putBack(next);
                    break;
                }
                ladder = ladder.and(next);
                ends += Math.max(0, more);
            }
            lines.found(ladder);
        }
    }

    /** How many ends the line gives, or {@link #LIST}. Two words in brackets are a ladder, unless one awaits its list. */
    private static int endsIn(Line line, boolean listAwaited) {
        String text = line.text().toLowerCase(Locale.ROOT);
        boolean named = Ladder.NAME.matcher(text).find();
        String bare = Ladder.NAME.matcher(text).replaceAll(" ").strip();
        int words = WordFile.words(bare).size();
        if ((named && text.startsWith("wordlist") && !text.contains("endword"))
                || (bare.startsWith("[") && (words != 2 || listAwaited))) {
            return LIST;
        }
        return words <= 1 && (named || "\"'".indexOf(text.charAt(0)) >= 0) ? words : BOTH_ENDS;
    }
}
