package dev.fewest.lock;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** A line of a file with those that continue it, such as a list of deadends, and what it gives of a lock. */
final class LockPart {
    /** What LeetCode prints around an example. Such a line belongs to no lock. */
    private static final Set<String> PROSE = Set.of("output", "explanation", "example");

    private final long line;
    private final StringBuilder text = new StringBuilder();
    private final Set<String> names = new HashSet<>();
    private String latestName = "";
    private String lastToken = "";
    private boolean named;
    private boolean bare;
    private boolean object;
    private boolean closed;
    private boolean inList;

    /** Whether the values stand on the lines below, as after {@code deadends:} or an opening bracket alone. */
    private boolean column;

    private boolean endsInComma;

    LockPart(long line) {
        this.line = line;
    }

    void add(String written, List<String> tokens) {
        int comment = written.indexOf('#');
        String content = (comment < 0 ? written : written.substring(0, comment)).strip();
        boolean first = text.length() == 0;
        object |= first && content.startsWith("{");
        closed = object && content.indexOf('}') >= 0;
        bare = first && tokens.size() == 1 && content.indexOf('"') < 0 && !tokens.contains("[");
        endsInComma = content.endsWith(",");
        text.append(written).append('\n');
        if (!first || tokens.isEmpty() || !PROSE.contains(tokens.get(0).toLowerCase(Locale.ROOT))) {
            for (int at = 0; at < tokens.size(); at++) {
                take(tokens.get(at), at + 1 < tokens.size() && LockText.isEquals(tokens.get(at + 1)));
            }
        }
        column |= lastToken.equals("[") || (LockText.isEquals(lastToken) && latestName.equals(LockText.DEADENDS));
    }

    private void take(String token, boolean isName) {
        if (isName) {
            boolean afterOneWord = names.size() == 1 && !named && latestName.equals(LockText.TARGET);
            latestName = token.toLowerCase(Locale.ROOT);
            if (afterOneWord && !LockText.NAMES.contains(latestName)) {
                // That word was no target, but the start of a name such as "dead ends".
                names.clear();
            }
            named = true;
            column = false;
        } else if (token.equals("[") || token.equals("]")) {
            inList = token.equals("[");
            latestName = inList ? LockText.DEADENDS : "";
            column = false;
        } else if (!LockText.isEquals(token) && (latestName.isEmpty() || latestName.equals(LockText.INPUT))) {
            latestName = LockText.TARGET;
        }
        if (!latestName.isEmpty() && !latestName.equals(LockText.INPUT)) {
            names.add(latestName);
        }
        lastToken = token;
    }

    /** A line that names a part of its own never continues one that was cut short. */
    boolean continuesOn(String content, List<String> tokens) {
        if (object) {
            return !closed && !content.startsWith("{");
        }
        if (tokens.size() > 1 && LockText.isEquals(tokens.get(1))) {
            return LockText.isEquals(lastToken) && latestName.equals(LockText.INPUT);
        }
        boolean quoted = "\"'[],".indexOf(content.charAt(0)) >= 0;
        return LockText.isEquals(lastToken)
                || (inList && (quoted || tokens.contains("]")))
                || (latestName.equals(LockText.DEADENDS) && (column || endsInComma));
    }

    long line() {
        return line;
    }

    CharSequence text() {
        return text;
    }

    /** Such as target and deadends. */
    Set<String> names() {
        return names;
    }

    boolean isKnown() {
        return LockText.NAMES.containsAll(names);
    }

    /** Whether it is one word, with no name and no quotes. */
    boolean isBareTarget() {
        return bare;
    }

    boolean isList() {
        return inList;
    }

    boolean isCutShort() {
        return inList || LockText.isEquals(lastToken);
    }

    boolean isUnfinished() {
        return isCutShort() || (object && !closed);
    }

    boolean isClosedObject() {
        return closed;
    }

    boolean couldStandAlone() {
        return !isUnfinished() && names.contains(LockText.TARGET);
    }
}
