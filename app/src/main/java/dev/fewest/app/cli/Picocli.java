package dev.fewest.app.cli;

import dev.fewest.app.output.Text;
import java.nio.file.Path;
import java.util.Set;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Describes flags to picocli, which lays out the help and writes the completion script. */
final class Picocli {
    private static final Set<String> PATH_LABELS = Set.of("FILE", "DIR", "PATH");

    private Picocli() {}

    /** The flag as picocli shows and completes it. */
    static OptionSpec.Builder described(Flag flag) {
        OptionSpec.Builder option = OptionSpec.builder("--" + flag.name()).description(Text.visible(flag.help()));
        if (flag.isToggle()) {
            return option.type(boolean.class);
        }
        option.paramLabel(Text.visible(flag.label()))
                .type(PATH_LABELS.contains(flag.label()) ? Path.class : String.class);
        return flag.choices().isEmpty() ? option : option.completionCandidates(flag.choices());
    }

    /** An empty command that takes all text literally. */
    static CommandSpec emptySpec(String name) {
        CommandSpec spec = CommandSpec.create().name(name).interpolateVariables(false);
        spec.parser().expandAtFiles(false).posixClusteredShortOptionsAllowed(false);
        return spec;
    }
}
