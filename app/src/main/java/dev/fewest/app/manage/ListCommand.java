package dev.fewest.app.manage;

import dev.fewest.api.InputException;
import dev.fewest.app.cli.Command;
import dev.fewest.app.cli.Flags;
import dev.fewest.app.cli.Invocation;
import dev.fewest.app.cli.RowWriter;
import dev.fewest.app.cli.Usage;
import dev.fewest.app.output.Row;
import dev.fewest.app.output.Text;
import dev.fewest.app.output.TextTable;
import dev.fewest.app.output.Tone;
import dev.fewest.host.Catalog;
import dev.fewest.host.PluginException;
import java.io.File;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** {@code fewest list}. */
public final class ListCommand implements Command {
    @Override
    public Usage usage() {
        return new Usage("", "List the puzzles, engines, encoders and heuristics, and any jar that did not load.")
                .flags(Flags.FORMAT)
                .example("list")
                .example("list --plugins my-puzzle.jar --format json");
    }

    @Override
    public void run(Invocation call) {
        call.allowOperands(0);
        List<Catalog.Entry> entries = new ArrayList<>(call.fewest().catalog().entries());
        entries.sort(Comparator.comparing(
                        (Catalog.Entry entry) -> entry.kind().orElse(null),
                        Comparator.nullsLast(Comparator.<Catalog.Kind>naturalOrder()))
                .thenComparing(Catalog.Entry::name));
        if (call.printsText()) {
            printTable(call, entries);
            return;
        }
        RowWriter rows = call.rows();
        for (Catalog.Entry entry : entries) {
            rows.write(new Row()
                    .put("kind", entry.kind().map(Catalog.Kind::label))
                    .put("name", entry.name())
                    .put("source", entry.source())
                    .put("error", entry.error())
                    .putText("description", description(call, entry)));
        }
    }

    private static void printTable(Invocation call, List<Catalog.Entry> entries) {
        TextTable table = new TextTable("kind", "name", "source", "description");
        for (Catalog.Entry entry : entries) {
            table.add(
                    entry.kind().map(Catalog.Kind::label).orElse("jar"),
                    Text.of(Tone.ACCENT, entry.name()),
                    entry.error().isPresent() ? entry.source() : fileName(entry.source()),
                    entry.error()
                            .map(error -> Text.of(Tone.BAD, "error: " + error))
                            .orElseGet(() -> Text.of(description(call, entry))));
        }
        table.print(call.output());
    }

    private static String fileName(String source) {
        return source.substring(source.lastIndexOf(File.separatorChar) + 1);
    }

    private static String description(Invocation call, Catalog.Entry entry) {
        String replaces = entry.replacesBundled() ? " It takes the place of the bundled " + entry.name() + "." : "";
        try {
            return entry.plugin()
                    .map(plugin -> (call.fewest().call(plugin, plugin::description) + replaces).strip())
                    .orElse("");
        } catch (PluginException | InputException e) {
            call.output().warn(String.valueOf(e.getMessage()));
            return "";
        }
    }
}
