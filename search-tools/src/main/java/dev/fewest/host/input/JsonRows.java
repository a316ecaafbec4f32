package dev.fewest.host.input;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.fewest.host.internal.text.TextFiles;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;

/** The rows of JSON lines: an object a line, whose keys are the headings. */
final class JsonRows {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(TextFiles.MOST_CHARACTERS)
                    .build())
            .build();

    private JsonRows() {}

    static void read(FileLines lines, TableReader table) {
        Set<String> headings = new LinkedHashSet<>();
        for (FileLines.Line line = lines.next(); line != null; line = lines.next()) {
            if (line.text().isBlank() || line.text().equals("```")) {
                continue;
            }
            Map<String, String> fields = fields(line.text()).orElse(null);
            if (fields == null) {
                table.refuse(line, "the line is not one whole JSON object with distinct keys: mend or remove it");
                continue;
            }
            if (headings.addAll(fields.keySet())) {
                table.header(line.number(), List.copyOf(headings));
            }
            table.row(
                    line.number(),
                    "",
                    headings.stream()
                            .map(heading -> fields.getOrDefault(heading, ""))
                            .toList());
        }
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
