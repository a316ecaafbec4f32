package dev.fewest.host.forbid;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Reads globs. The JDK's own match paths, which have separators and on some systems no letter case. */
final class Globs {
    private static final Pattern TOKEN = Pattern.compile("(\\*+)|(\\?)|\\[([!^]?)([^]]+)]|\\\\?(.)", Pattern.DOTALL);

    private Globs() {}

    static Pattern compile(String glob) {
        if (glob.isBlank()) {
            throw new InputException("a pattern of moves is empty: give a move's name, or a glob such as 'B*'");
        }
        try {
            return Pattern.compile(
                    TOKEN.matcher(glob.strip()).replaceAll(token -> Matcher.quoteReplacement(regexOf(token))),
                    Pattern.DOTALL);
        } catch (PatternSyntaxException backwardRange) {
            throw new InputException(Excerpt.quoted(glob) + " has a range that runs backwards", backwardRange);
        }
    }

    private static String regexOf(MatchResult token) {
        if (token.group(4) != null) {
            String members = token.group(4).replaceAll("[\\\\\\[&^]", "\\\\$0");
            return (token.group(3).isEmpty() ? "[" : "[^") + members + "]";
        }
        return token.group(1) != null ? ".*" : token.group(2) != null ? "." : Pattern.quote(token.group(5));
    }
}
