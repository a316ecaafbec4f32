package dev.fewest.app.manage;

import dev.fewest.api.InputException;
import dev.fewest.app.cli.Command;
import dev.fewest.app.cli.Flags;
import dev.fewest.app.cli.Invocation;
import dev.fewest.app.cli.RowWriter;
import dev.fewest.app.cli.Usage;
import dev.fewest.app.output.Row;
import dev.fewest.app.output.Spelling;
import dev.fewest.app.output.Text;
import dev.fewest.app.output.TextTable;
import dev.fewest.app.output.Tone;
import dev.fewest.host.TableCache;
import java.time.temporal.ChronoUnit;
import java.util.List;

/** {@code fewest tables}. */
public final class TablesCommand implements Command {
    @Override
    public Usage usage() {
        return new Usage("(list | clear)", "List or delete the heuristics' cached tables.")
                .detail("A table that is deleted or damaged is built again when it is next needed.")
                .keywords("list", "clear")
                .flags(Flags.FORMAT)
                .example("tables list")
                .example("tables clear --cache my-tables");
    }

    @Override
    public void run(Invocation call) {
        call.allowOperands(1);
        boolean text = call.printsText();
        String action = call.operands().isEmpty() ? "" : call.operands().get(0);
        boolean clear = action.equals("clear");
        if (!clear && !action.equals("list")) {
            throw new InputException((action.isEmpty() ? "tables needs an action" : "tables cannot '" + action + "'")
                    + ": use list or clear");
        }
        TableCache cache = call.fewest().tables();
        List<TableCache.Entry> tables = clear ? cache.clear() : cache.list();
        if (!text) {
            RowWriter rows = call.rows();
            tables.forEach(table -> rows.write(row(call, table, clear)));
            return;
        }
        if (!clear && !tables.isEmpty()) {
            print(call, tables);
        }
        long bytes = tables.stream().mapToLong(TableCache.Entry::bytes).sum();
        call.output()
                .line((clear ? "deleted " : "") + Spelling.count(tables.size(), "table") + " (" + Spelling.bytes(bytes)
                        + ") in " + cache.folder());
    }

    private static Row row(Invocation call, TableCache.Entry table, boolean deleted) {
        return new Row()
                .put("file", table.file().toString())
                .putText("key", table.key())
                .put("bytes", table.bytes())
                .put("modified", modified(table))
                .put(
                        "status",
                        deleted ? "deleted" : table.isSound(call.environment().cancellation()) ? "ok" : "damaged");
    }

    private static void print(Invocation call, List<TableCache.Entry> tables) {
        TextTable text = new TextTable(">size", "modified", "status", "table");
        for (TableCache.Entry table : tables) {
            text.add(
                    Spelling.bytes(table.bytes()),
                    modified(table),
                    table.isSound(call.environment().cancellation())
                            ? Text.of(Tone.GOOD, "ok")
                            : Text.of(Tone.BAD, "damaged"),
                    table.key().isEmpty() ? table.file().toString() : table.key());
        }
        text.print(call.output());
        call.output().line("");
    }

    private static String modified(TableCache.Entry table) {
        return table.modified().truncatedTo(ChronoUnit.SECONDS).toString();
    }
}
