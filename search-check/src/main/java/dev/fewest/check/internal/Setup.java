package dev.fewest.check.internal;

import dev.fewest.api.Options;
import dev.fewest.api.Plugin;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The settings of one check.
 *
 * @param cases how many seeded cases to try, or -1 for the check's own default
 * @param instances the problems to use in place of the check's own, if there are any
 * @param puzzles those on which to try an encoder or a heuristic; with none, all the host's
 * @param sameAs another implementation with which to compare a puzzle
 */
public record Setup(
        Fewest host,
        Request request,
        long seed,
        int cases,
        List<Problem> instances,
        List<Puzzle> puzzles,
        @Nullable Puzzle sameAs,
        CommandLines commands) {

    public int casesOr(int usual) {
        return cases < 0 ? usual : cases;
    }

    /** The command that repeats a whole check, with these options of the plugin. */
    public String repeat(String kind, Plugin plugin, Options options) {
        List<String> words = new ArrayList<>(List.of("check", kind, plugin.name(), "--seed", Long.toString(seed)));
        if (cases >= 0) {
            words.addAll(List.of("--cases", Integer.toString(cases)));
        }
        return commands.line(words, options);
    }

    /** The command that checks one problem again; {@code options} are those of the heuristic. */
    public String recheck(Problem problem, List<String> flags, Options options) {
        List<String> words = new ArrayList<>(List.of("--seed", Long.toString(seed)));
        words.addAll(flags);
        return commands.line("check puzzle", problem, words, options);
    }
}
