package dev.fewest.app.output;

import dev.fewest.api.CostScale;
import dev.fewest.api.Excerpt;
import dev.fewest.api.Source;
import dev.fewest.host.Solution;
import dev.fewest.host.Work;
import dev.fewest.host.input.Instance;
import dev.fewest.host.input.Reading;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Prints the labelled lines under an answer's headline. */
public final class DetailLines {
    private static final int VALUE_COLUMN = 13;
    private static final int LONGEST_VALUE = 400;

    private final Output output;

    public DetailLines(Output output) {
        this.output = output;
    }

    /** Prints the line, unless the value is empty. */
    public DetailLines add(String label, String value) {
        return value.isEmpty() ? this : add(label, Text.of(value));
    }

    public DetailLines add(String label, Text value) {
        output.line(Text.of("  ").add(Tone.FAINT, label).padTo(VALUE_COLUMN).add(value));
        return this;
    }

    /** Begins by saying which instance it is, and with which options. */
    public static DetailLines about(Job job, Reading reading) {
        DetailLines details = new DetailLines(job.output());
        Instance instance = reading.instance();
        if (instance.file().isPresent()) {
            details.add("id", instance.id() + " (" + instance.place() + ")");
        }
        return details.add("instance", brief(reading.source().text()))
                .add("options", options(job, reading.source()))
                .add("without", String.join(" ", job.forbidden()));
    }

    /** An instance and its options, on one line. */
    public static Text describe(Job job, Source source) {
        String options = options(job, source);
        return Text.of(brief(source.text())).add(Tone.FAINT, options.isEmpty() ? "" : " (" + options + ")");
    }

    /** Says which engine ran, and what it used. */
    public DetailLines work(Work work) {
        return add(
                "engine",
                engine(work) + ", " + Spelling.grouped(work.expanded()) + " expanded, "
                        + Spelling.seconds(work.elapsed()) + " s");
    }

    /** Such as "astar with manhattan". */
    public static String engine(Work work) {
        return work.engine()
                + (work.heuristic().isPresent() ? " with " + work.heuristic().get() : "");
    }

    /** The options in force, such as "wheels=4, digits=10". */
    public static String options(Job job, Source source) {
        StringJoiner options = new StringJoiner(", ");
        for (Map.Entry<String, String> option :
                job.optionsInForce(source.options()).entrySet()) {
            if (!option.getValue().isEmpty()) {
                options.add(option.getKey() + "=" + brief(option.getValue()));
            }
        }
        return options.toString();
    }

    /** An instance or a value on one line, cut short if it would fill the screen. */
    public static String brief(String text) {
        return Excerpt.of(text, LONGEST_VALUE).replace("\n", " / ").replace('\t', ' ');
    }

    public static String moves(List<String> names) {
        return names.isEmpty() ? "(no moves)" : String.join(" ", names);
    }

    /** Such as "6 moves", or "3 moves at cost 5" where the two differ. */
    public static String length(Solution solution, CostScale scale) {
        int moves = solution.states().size() - 1;
        String cost = scale.print(solution.cost());
        return Spelling.count(moves, "move") + (cost.equals(Integer.toString(moves)) ? "" : " at cost " + cost);
    }
}
