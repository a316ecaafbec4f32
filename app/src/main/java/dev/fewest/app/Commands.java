package dev.fewest.app;

import dev.fewest.app.analyze.AnalyzeCommand;
import dev.fewest.app.check.CheckCommand;
import dev.fewest.app.check.CrosscheckCommand;
import dev.fewest.app.cli.Command;
import dev.fewest.app.cli.CommandTable;
import dev.fewest.app.cli.CompletionCommand;
import dev.fewest.app.compare.CompareCommand;
import dev.fewest.app.manage.ListCommand;
import dev.fewest.app.manage.TablesCommand;
import dev.fewest.app.solve.SolveCommand;
import dev.fewest.app.solve.VerifyCommand;
import dev.fewest.app.space.ExploreCommand;
import dev.fewest.app.space.GenerateCommand;
import dev.fewest.app.starter.NewCommand;
import java.util.List;

/** Every command of the program. To add one, name it in both methods. */
public final class Commands implements CommandTable {
    @Override
    public List<String> names() {
        return List.of(
                "solve", //
                "crosscheck",
                "compare",
                "verify",
                "explore",
                "analyze",
                "generate",
                "check",
                "new",
                "tables",
                "list",
                "completion");
    }

    @Override
    public Command create(String name) {
        return switch (name) {
            case "solve" -> new SolveCommand();
            case "crosscheck" -> new CrosscheckCommand();
            case "compare" -> new CompareCommand();
            case "check" -> new CheckCommand();
            case "verify" -> new VerifyCommand();
            case "explore" -> new ExploreCommand();
            case "analyze" -> new AnalyzeCommand();
            case "generate" -> new GenerateCommand();
            case "new" -> new NewCommand();
            case "tables" -> new TablesCommand();
            case "completion" -> new CompletionCommand(this);
            case "list" -> new ListCommand();
            default -> throw new IllegalArgumentException(name);
        };
    }
}
