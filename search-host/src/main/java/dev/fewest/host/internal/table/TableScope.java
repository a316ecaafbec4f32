package dev.fewest.host.internal.table;

import dev.fewest.api.HeuristicProvider;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Plugin;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.table.TableRecipe;
import dev.fewest.host.Catalog;
import dev.fewest.host.internal.load.Origins;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * The options that one run's tables may depend on. The keys of Fewest's own code are whole, so its tables are shared however
 * the options are spelt. Any other key may have left out an option, so the puzzle's are added to it, and those of the
 * providers of heuristics that were loaded with that code.
 *
 * @param options the request's
 */
public record TableScope(Problem problem, Options options, Catalog plugins) {

    TableIdentity identify(TableRecipe recipe) {
        Class<?> maker = recipe.getClass();
        if (Origins.isBuiltIn(maker)) {
            return new TableIdentity(recipe.key(), recipe.size(), List.of(maker));
        }
        Puzzle puzzle = problem.puzzle();
        String key = recipe.key() + "; for " + puzzle.name()
                + spell(puzzle, problem.source().options());
        return new TableIdentity(key + ofProviders(maker), recipe.size(), List.of(maker, puzzle.getClass()));
    }

    /** A stand-in for those additions that is quicker to make, for what one process shares. */
    Object of(Class<?> maker) {
        return Origins.isBuiltIn(maker)
                ? ""
                : List.of(problem.puzzle().getClass(), problem.source().options(), ofProviders(maker));
    }

    private String ofProviders(Class<?> maker) {
        StringBuilder words = new StringBuilder();
        for (HeuristicProvider provider : plugins.heuristics()) {
            if (Objects.equals(provider.getClass().getClassLoader(), maker.getClassLoader())
                    && !provider.options().isEmpty()) {
                words.append("; by " + provider.name() + spell(provider, options));
            }
        }
        return words.toString();
    }

    private static String spell(Plugin plugin, Options values) {
        StringBuilder words = new StringBuilder();
        for (Option option : plugin.options()) {
            Optional<String> value =
                    values.contents(option).map(TableScope::digest).or(() -> values.find(option));
            value.ifPresent(text -> words.append(" " + option.name() + "='" + text.replace("'", "''") + "'"));
        }
        return words.toString();
    }

    private static String digest(String text) {
        return HexFormat.of().formatHex(CodeDigest.sha256().digest(text.getBytes(StandardCharsets.UTF_8)));
    }
}
