package dev.fewest.app.cli;

import java.util.Arrays;

/**
 * Keeps a new flag from taking over a plugin's option. The flags of 1.0.0 hide an option of the same name, as they
 * always did. Any other gives way, and is then spelt with {@link #PREFIX}. So the lists here never grow.
 */
final class Precedence {
    static final String PREFIX = "fewest-";

    private static final String EVERYWHERE = "plugins config cache color verbose help file column ignore-column"
            + " format threads timeout max-memory set ";
    private static final String SEARCHING = "encoder max-expanded ";
    private static final String SOLVE = SEARCHING + "engine heuristic steps count all report ";
    private static final String VERIFY = SEARCHING + "engine heuristic steps moves optimal ";
    private static final String CROSSCHECK = SEARCHING + "engines heuristic random every seed expected junit report ";
    private static final String EXPLORE = SEARCHING + "engine from max-depth work-dir report ";
    private static final String GENERATE = SEARCHING + "engine heuristic distance number unique seed ";
    private static final String CHECK = "heuristic cases seed ";

    private Precedence() {}

    /** Whether the command's flag came after 1.0.0. In a later command, a flag is as old as its name. */
    static boolean isNew(String command, String flag) {
        String first = switch (command) {
            case "solve" -> SOLVE;
            case "verify" -> VERIFY;
            case "crosscheck" -> CROSSCHECK;
            case "explore" -> EXPLORE;
            case "generate" -> GENERATE;
            case "check" -> CHECK;
            default -> SOLVE + VERIFY + CROSSCHECK + EXPLORE + GENERATE + CHECK + "dir";
        };
        return !Arrays.asList((EVERYWHERE + first).split(" ", -1)).contains(flag);
    }
}
