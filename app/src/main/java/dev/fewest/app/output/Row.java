package dev.fewest.app.output;

import dev.fewest.api.CostScale;
import dev.fewest.host.Work;
import dev.fewest.host.input.Instance;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The named fields of one result, in order. A value is null, text, a number, a boolean, a list, a map or a row. */
public final class Row {
    /** A list that JSON shows as an array, and CSV as words between spaces. */
    record Words(List<?> items) {}

    private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();

    /** Sets a field; an empty optional is null. A field that is set again keeps its place. */
    public Row put(String name, @Nullable Object value) {
        if (value instanceof Optional<?> optional) {
            fields.put(name, optional.orElse(null));
        } else if (value instanceof OptionalLong optional) {
            fields.put(name, optional.isPresent() ? Long.valueOf(optional.getAsLong()) : null);
        } else if (value instanceof OptionalDouble optional) {
            fields.put(name, optional.isPresent() ? Double.valueOf(optional.getAsDouble()) : null);
        } else {
            fields.put(name, value);
        }
        return this;
    }

    /** Sets a field to the text, or to null if that is empty. */
    public Row putText(String name, String text) {
        return put(name, text.isEmpty() ? null : text);
    }

    /** Sets a field to a list that CSV shows as words between spaces. */
    public Row putWords(String name, @Nullable List<?> words) {
        return put(name, words == null ? null : new Words(words));
    }

    /** Sets the fields that say what a run used, from {@code expanded} on; without a run they are null. */
    public Row putWork(@Nullable Work work) {
        return put("expanded", work == null ? null : work.expanded())
                .put("generated", work == null ? null : work.generated())
                .putSeconds("seconds", work == null ? null : work.elapsed())
                .put("heuristic", work == null ? null : work.heuristic())
                .put("encoder", work == null ? null : work.encoder());
    }

    /** Sets a field to a time in seconds, to the microsecond. */
    public Row putSeconds(String name, @Nullable Duration time) {
        return put(name, time == null ? null : BigDecimal.valueOf(time.toNanos() / 1000, 6));
    }

    /** Sets all the fields of another row. */
    public Row putAll(Row other) {
        fields.putAll(other.fields);
        return this;
    }

    /** Sets a field to a cost in the user's unit. */
    public Row putCost(String name, OptionalLong cost, CostScale scale) {
        return put(name, cost.isPresent() ? scale.toUser(cost.getAsLong()) : null);
    }

    /** Sets the fields {@code expected}, {@code file} and {@code line}. */
    public Row putOrigin(Instance instance) {
        return put("expected", instance.expected()).put("file", instance.file()).put("line", instance.line());
    }

    /** The names of the fields, in order. */
    public Set<String> names() {
        return fields.keySet();
    }

    /** A row of just these fields, in this order. */
    public Row only(List<String> names) {
        Row kept = new Row();
        names.forEach(name -> kept.put(name, fields.get(name)));
        return kept;
    }

    Map<String, @Nullable Object> fields() {
        return fields;
    }
}
