package dev.fewest.wordladder;

import dev.fewest.api.InstanceFile;
import java.util.Locale;

/** Finds the ladders in a file: one a line, but for LeetCode's spellings, whose ends and list may have a line each. */
final class LadderSplitter {
    /** What a line gives: a whole ladder, one end, a list, or the rest of what is in brackets. */
    private enum Kind {
        WHOLE,
        END,
        LIST,
        REST
    }

    private final InstanceFile file;
    private final StringBuilder held = new StringBuilder();
    private long firstLine;
    private int ends;
    private int open;
    private boolean listed;
    private boolean named;

    LadderSplitter(InstanceFile file) {
        this.file = file;
    }

    void split() {
        for (String line = file.nextLine(); line != null; line = file.nextLine()) {
            String text = WordFile.withoutComments(line).strip();
            if (!text.isEmpty()) {
                take(text);
            }
        }
        handOver();
    }

    private void take(String line) {
        boolean hasName = Ladder.NAME.matcher(line).find();
        String bare = Ladder.NAME.matcher(line).replaceAll(" ").strip();
        int words = WordFile.words(bare).size();
        Kind kind = open > 0 ? Kind.REST : kindOf(line, bare, words, hasName);
        if (!belongs(kind)) {
            handOver();
        }
        firstLine = held.length() == 0 ? file.lineNumber() : firstLine;
        held.append(held.length() == 0 ? "" : "\n").append(line);
        // A list that was cut short on its own line takes no other ladder with it.
        open = kind == Kind.REST || line.matches(".*[,\\[{]") ? open + openBrackets(line) : 0;
        named |= hasName;
        listed |= bare.indexOf('[') >= 0;
        ends += kind == Kind.WHOLE ? 2 : kind == Kind.END ? words : 0;
        if (open <= 0 && ends >= 2 && (listed || (kind == Kind.WHOLE && file.isPaused()))) {
            handOver();
        }
    }

    private Kind kindOf(String line, String bare, int words, boolean hasName) {
        // Two words in brackets are a ladder, unless one that is spelt as on LeetCode awaits its list.
        if ((hasName
                        && line.toLowerCase(Locale.ROOT).startsWith("wordlist")
                        && !line.toLowerCase(Locale.ROOT).contains("endword"))
                || (bare.startsWith("[") && (words != 2 || named || held.indexOf("\n") >= 0))) {
            return Kind.LIST;
        }
        return words <= 1 && (hasName || "\"'".indexOf(line.charAt(0)) >= 0) ? Kind.END : Kind.WHOLE;
    }

    private boolean belongs(Kind kind) {
        return switch (kind) {
            case WHOLE -> false;
            case END -> ends < 2;
            case LIST -> !listed && ends != 1;
            case REST -> true;
        };
    }

    private static int openBrackets(String line) {
        return line.chars()
                .map(letter -> "[{".indexOf(letter) >= 0 ? 1 : "]}".indexOf(letter) >= 0 ? -1 : 0)
                .sum();
    }

    private void handOver() {
        String text = held.toString();
        held.setLength(0);
        ends = 0;
        open = 0;
        listed = false;
        named = false;
        if (!text.isEmpty()) {
            file.found(firstLine, text);
        }
    }
}
