package dev.fewest.app.starter;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import dev.fewest.app.cli.Command;
import dev.fewest.app.cli.Flag;
import dev.fewest.app.cli.Invocation;
import dev.fewest.app.cli.Usage;
import dev.fewest.app.output.Output;
import dev.fewest.host.Catalog;
import dev.fewest.host.Request;
import dev.fewest.host.internal.text.ShellWords;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** {@code fewest new}. */
public final class NewCommand implements Command {
    private static final Flag DIR = Flag.value("dir", "DIR", "The project's folder; by default NAME.");
    private static final int LONGEST_NAME = 40;

    @Override
    public Usage usage() {
        return new Usage(
                        "(puzzle | engine | heuristic) NAME",
                        "Write a Maven project with a working plugin and its test.")
                .detail("The puzzle is the water jugs, the engine a breadth-first search and the heuristic a count of"
                        + " misplaced tiles; change them into your own."
                        + " The project builds with mvn package against this installation. No file is overwritten.")
                .keywords("puzzle", "engine", "heuristic")
                .flags(DIR)
                .example("new puzzle jugs")
                .example("new engine my-search --dir engines/my-search")
                .example("new heuristic misplaced");
    }

    @Override
    public void run(Invocation call) {
        call.allowOperands(2);
        List<String> operands = call.operands();
        if (operands.size() < 2) {
            throw new InputException(
                    "new needs a kind and a name: use fewest new puzzle NAME, or engine or heuristic likewise");
        }
        Catalog.Kind kind = kindOf(operands.get(0));
        String name = operands.get(1);
        requireUsable(kind, name, call.fewest().catalog());
        Path home = call.environment()
                .home()
                .orElseThrow(() ->
                        new InputException("new needs an installation to build against: run it through bin/fewest"));
        Path here = call.environment().folder().toAbsolutePath();
        Path folder = here.resolve(call.settings().path(DIR).orElse(Path.of(name)));
        Starter starter = new Starter(kind, name, home);
        NewFiles.write(folder, starter.files());

        Output output = call.output();
        String shown = (folder.startsWith(here) ? here.relativize(folder) : folder).toString();
        output.line("Wrote the " + kind.label() + " " + name + "; its code is " + Path.of(shown, starter.sourcePath())
                + ". Next:");
        if (!shown.isEmpty()) {
            output.line("  cd " + ShellWords.quote(shown.startsWith("-") ? "./" + shown : shown));
        }
        String launcher =
                ShellWords.quote(home.toAbsolutePath().resolve("bin/fewest").toString());
        starter.commands(launcher).forEach(command -> output.line("  " + command));
    }

    private static Catalog.Kind kindOf(String word) {
        return switch (word) {
            case "puzzle" -> Catalog.Kind.PUZZLE;
            case "engine" -> Catalog.Kind.ENGINE;
            case "heuristic" -> Catalog.Kind.HEURISTIC;
            default -> throw new InputException("new cannot make a '" + word + "': use puzzle, engine or heuristic");
        };
    }

    private static void requireUsable(Catalog.Kind kind, String name, Catalog catalog) {
        if (name.length() > LONGEST_NAME || !name.matches("[a-z0-9]+(-[a-z0-9]+)*")) {
            throw new InputException("'" + Excerpt.of(name, LONGEST_NAME) + "' cannot be a name: use up to "
                    + LONGEST_NAME + " lower-case letters, digits and hyphens, such as my-" + kind.label());
        }
        if (kind == Catalog.Kind.HEURISTIC && name.equals(Request.NO_HEURISTIC)) {
            throw new InputException("none stands for no heuristic: choose another name");
        }
        for (Catalog.Entry entry : catalog.entries()) {
            if (entry.name().equals(name) && entry.kind().equals(Optional.of(kind)) && !entry.isBundled()) {
                throw new InputException("the " + kind.label() + " " + name + " exists already (" + entry.source()
                        + "): choose another name");
            }
        }
    }
}
