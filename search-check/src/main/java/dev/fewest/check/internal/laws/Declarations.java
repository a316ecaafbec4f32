package dev.fewest.check.internal.laws;

import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Plugin;
import dev.fewest.check.internal.Breach;
import dev.fewest.check.internal.Findings;
import dev.fewest.check.internal.Law;
import dev.fewest.host.internal.text.OptionTypes;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The law that plugins of every kind share. */
public final class Declarations {
    private static final Pattern NAME = Pattern.compile("[a-z0-9][a-z0-9-]*");

    private Declarations() {}

    /** What a plugin says against a setting of its options, as it is bound to a problem, if anything. */
    static Optional<String> refusal(Plugin plugin, Options setting, Runnable bind) {
        try {
            OptionTypes.check(plugin.options(), setting);
            bind.run();
            return Optional.empty();
        } catch (RuntimeException refused) {
            return Optional.of(String.valueOf(refused.getMessage()));
        }
    }

    public static void check(Plugin plugin, Findings findings, String command) {
        findings.tried(Law.DECLARATION, 1);
        try {
            Broken.require(
                    NAME.matcher(plugin.name()).matches(),
                    () -> "the name '" + plugin.name() + "' is not of lower-case letters, digits and hyphens");
            Set<String> names = new HashSet<>();
            for (Option option : plugin.options()) {
                Broken.require(names.add(option.name()), () -> "two options are named " + option.name());
            }
        } catch (RuntimeException thrown) {
            String detail = Broken.by(thrown, Law.DECLARATION, null).detail();
            findings.add(new Breach(Law.DECLARATION, detail, null, null, command, 0));
        }
    }
}
