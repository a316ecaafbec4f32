package dev.fewest.app.output;

import dev.fewest.api.Problem;
import dev.fewest.api.declared.DeclaredRules;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Marks what a move changed, by comparing the drawing of a state with that of the one before. */
public final class Changes {
    private static final Pattern WORD = Pattern.compile("\\S+");

    private Changes() {}

    /** Declared rules are drawn as rows of values, in which a change is hard to see. */
    public static boolean areMarked(Problem problem) {
        return problem.rules() instanceof DeclaredRules;
    }

    /** The line, with a star after each word that differs; one that has gained or lost words is left alone. */
    public static Text marked(String before, String line) {
        List<MatchResult> earlier = WORD.matcher(before).results().toList();
        List<MatchResult> words = WORD.matcher(line).results().toList();
        Text text = Text.of("");
        int done = 0;
        for (int at = 0; words.size() == earlier.size() && at < words.size(); at++) {
            MatchResult word = words.get(at);
            if (!word.group().equals(earlier.get(at).group())) {
                text.add(line.substring(done, word.start())).add(Tone.DOUBTFUL, word.group() + "*");
                done = word.end() + (line.startsWith("  ", word.end()) ? 1 : 0);
            }
        }
        return text.add(line.substring(done));
    }
}
