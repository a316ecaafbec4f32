package dev.fewest.host.input;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.fewest.host.internal.text.TextFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The rows of JSON lines: an object a line, whose keys are the headings. */
final class JsonRows implements Rows {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(TextFiles.MOST_CHARACTERS)
                    .build())
            .build();

    private final FileLines lines;
    private final Set<String> headings = new LinkedHashSet<>();
    private Row header;

    /** The line that has these keys is still to come. */
    JsonRows(FileLines lines, long line, Set<String> keys) {
        this.lines = lines;
        headings.addAll(keys);
        header = new Row(line, "", List.copyOf(keys), null);
    }

    /**
     * The fields, if the text is just one object. Each is as a cell would hold it: null is empty, a flat array has
     * commas between its items, and anything deeper stays JSON.
     */
    static Optional<Map<String, String>> fields(String text) {
        Map<String, String> fields = new LinkedHashMap<>();
        try (JsonParser json = JSON.createParser(text)) {
            if (json.nextToken() != JsonToken.START_OBJECT) {
                return Optional.empty();
            }
            for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
                fields.put(name, value(json, text));
            }
            return json.nextToken() == null ? Optional.of(fields) : Optional.empty();
        } catch (IOException malformed) {
            return Optional.empty();
        }
    }

    @Override
    public Row header() {
        return header;
    }

    @Override
    public @Nullable Row next() {
        FileLines.Line line = lines.next();
        while (line != null && (line.text().isBlank() || line.text().equals("```"))) {
            line = lines.next();
        }
        if (line == null) {
            return null;
        }
        Optional<Map<String, String>> fields = fields(line.text());
        if (fields.isEmpty()) {
            return new Row(
                    line.number(),
                    line.text(),
                    List.of(line.text()),
                    "the line is not one whole JSON object with distinct keys: mend or remove it");
        }
        if (headings.addAll(fields.get().keySet())) {
            header = new Row(line.number(), "", List.copyOf(headings), null);
        }
        List<String> cells = new ArrayList<>();
        headings.forEach(heading -> cells.add(fields.get().getOrDefault(heading, "")));
        return new Row(line.number(), "", cells, null);
    }

    private static String value(JsonParser json, String text) throws IOException {
        JsonToken first = json.nextToken();
        if (first.isScalarValue()) {
            return first == JsonToken.VALUE_NULL ? "" : json.getText();
        }
        int start = (int) json.currentTokenLocation().getCharOffset();
        StringJoiner items = new StringJoiner(",");
        boolean flat = first == JsonToken.START_ARRAY;
        while (!json.nextToken().isStructEnd()) {
            flat &= json.currentToken().isScalarValue();
            items.add(json.getText());
            json.skipChildren();
        }
        return flat
                ? items.toString()
                : text.substring(start, (int) json.currentTokenLocation().getCharOffset() + 1);
    }
}
