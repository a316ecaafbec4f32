package dev.fewest.host.internal.table;

import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.table.TableRecipe;
import dev.fewest.host.internal.load.Origins;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/**
 * All that a table's contents may depend on. The keys of Fewest's own recipes are whole, so their tables are shared
 * however the options are spelt. Any other key may have left out an option, so the puzzle's options are added to it.
 *
 * @param code the classes whose jars may have had a hand in the table
 */
record TableIdentity(String key, int size, List<Class<?>> code) {
    static TableIdentity of(TableRecipe recipe, Problem problem) {
        if (Origins.isBuiltIn(recipe.getClass())) {
            return new TableIdentity(recipe.key(), recipe.size(), List.of(recipe.getClass()));
        }
        StringBuilder key =
                new StringBuilder(recipe.key() + "; for " + problem.puzzle().name());
        Options options = problem.source().options();
        for (Option option : problem.puzzle().options()) {
            Optional<String> value =
                    options.contents(option).map(TableIdentity::digest).or(() -> options.find(option));
            value.ifPresent(text -> key.append(" " + option.name() + "='" + text.replace("'", "''") + "'"));
        }
        return new TableIdentity(
                key.toString(),
                recipe.size(),
                List.of(recipe.getClass(), problem.puzzle().getClass()));
    }

    /** A stand-in for the puzzle and its options that is quick to make, for what one process shares. */
    static Object scope(Class<?> maker, Problem problem) {
        return Origins.isBuiltIn(maker)
                ? ""
                : List.of(problem.puzzle().getClass(), problem.source().options());
    }

    private static String digest(String text) {
        return HexFormat.of().formatHex(CodeDigest.sha256().digest(text.getBytes(StandardCharsets.UTF_8)));
    }
}
