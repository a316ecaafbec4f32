package dev.fewest.app.cli;

import dev.fewest.api.Option;
import dev.fewest.api.Plugin;
import dev.fewest.api.Puzzle;
import dev.fewest.host.Fewest;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;

/** Tells {@code list} which flags a plugin's options have taken, by the rule of {@link Precedence}. */
public final class Takeovers {
    private final Fewest fewest;
    private final Set<String> newFlags = new HashSet<>();
    private final Set<String> engineOptions = new HashSet<>();

    public Takeovers(CommandTable commands, Fewest fewest) {
        this.fewest = fewest;
        for (String command : commands.names()) {
            commands.create(command).usage().allFlags().stream()
                    .map(Flag::name)
                    .filter(flag -> Precedence.isNew(command, flag))
                    .forEach(newFlags::add);
        }
        for (Plugin engine : PluginOptions.searchers(fewest)) {
            if (PluginOptions.isBuiltIn(fewest, engine)) {
                PluginOptions.declaredBy(fewest, engine).forEach(option -> engineOptions.add(option.name()));
            }
        }
    }

    /** A sentence for each; empty if there is none. */
    public String of(Plugin plugin) {
        return PluginOptions.declaredBy(fewest, plugin).stream()
                .map(Option::name)
                .filter(name -> newFlags.contains(name)
                        || (engineOptions.contains(name) && !PluginOptions.isBuiltIn(fewest, plugin)))
                .map(name -> "Its option --" + name + " beats the newer flag of that name, which "
                        + (newFlags.contains(name) || plugin instanceof Puzzle
                                ? "is then --" + Precedence.PREFIX + name + "."
                                : "passes over a value that it cannot use."))
                .collect(Collectors.joining(" "));
    }
}
