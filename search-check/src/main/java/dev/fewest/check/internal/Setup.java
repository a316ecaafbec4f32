package dev.fewest.check.internal;

import dev.fewest.api.Options;
import dev.fewest.api.Plugin;
import dev.fewest.api.Problem;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The settings of one check.
 *
 * @param cases how many seeded cases to try, or -1 for the check's own default
 * @param instances the problems to use in place of the check's own, if there are any
 */
public record Setup(
        Fewest host, Request request, long seed, int cases, List<Problem> instances, CommandLines commands) {

    public int casesOr(int usual) {
        return cases < 0 ? usual : cases;
    }

    /** The command that repeats the whole check. */
    public String repeat(String kind, Plugin plugin) {
        return repeat(kind, plugin, request.options());
    }

    public String repeat(String kind, Plugin plugin, Options options) {
        List<String> words = new ArrayList<>(List.of("check", kind, plugin.name(), "--seed", Long.toString(seed)));
        if (cases >= 0) {
            words.addAll(List.of("--cases", Integer.toString(cases)));
        }
        return commands.line(words, options);
    }

    /** The command that checks one problem again; {@code options} are those of the heuristic. */
    public String recheck(Problem problem, List<String> flags, Options options) {
        return commands.line(
                "check puzzle",
                problem,
                Stream.concat(Stream.of("--seed", "" + seed), flags.stream()).toList(),
                options);
    }
}
