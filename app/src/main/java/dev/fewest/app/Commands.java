package dev.fewest.app;

import dev.fewest.app.cli.Command;
import dev.fewest.app.cli.CommandTable;
import dev.fewest.app.manage.ListCommand;
import dev.fewest.app.solve.SolveCommand;
import java.util.List;

/** Every command of the program. To add one, name it in both methods. */
final class Commands implements CommandTable {
    @Override
    public List<String> names() {
        return List.of(
                "solve", //
                "list");
    }

    @Override
    public Command create(String name) {
        return switch (name) {
            case "solve" -> new SolveCommand();
            case "list" -> new ListCommand();
            default -> throw new IllegalArgumentException(name);
        };
    }
}
