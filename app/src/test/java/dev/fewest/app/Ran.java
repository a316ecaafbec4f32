package dev.fewest.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a command line did. */
public record Ran(int code, String out, String err) {
    /** Asserts the exit code, and shows the output if it differs. */
    public Ran exits(int expected) {
        assertThat(code).as("the exit code after%n%s%s", out, err).isEqualTo(expected);
        return this;
    }

    /** Asserts that it printed no result and ended with exit code 2 and one line that holds all the words. */
    public void isRefused(String... words) {
        exits(2);
        assertThat(out).isEmpty();
        assertThat(err).hasLineCount(1).contains(words);
    }

    /** Standard output as JSON objects, one a line. Whole numbers are longs. */
    @SuppressWarnings("unchecked")
    public List<Map<String, Object>> json() {
        return out.lines().map(line -> (Map<String, Object>) parse(line)).toList();
    }

    /** The only JSON object. */
    public Map<String, Object> object() {
        assertThat(json()).as("the objects in%n%s%s", out, err).hasSize(1);
        return json().get(0);
    }

    /** One field of each JSON object. */
    public List<Object> field(String name) {
        return json().stream().map(object -> object.get(name)).toList();
    }

    private static Object parse(String line) {
        try (JsonParser parser = new JsonFactory().createParser(line)) {
            parser.nextToken();
            return value(parser);
        } catch (IOException e) {
            throw new AssertionError("not JSON: " + line, e);
        }
    }

    private static Object value(JsonParser parser) throws IOException {
        if (parser.currentToken() == JsonToken.START_OBJECT) {
            Map<String, Object> fields = new LinkedHashMap<>();
            for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
                parser.nextToken();
                fields.put(name, value(parser));
            }
            return fields;
        }
        if (parser.currentToken() == JsonToken.START_ARRAY) {
            List<Object> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(value(parser));
            }
            return items;
        }
        return switch (parser.currentToken()) {
            case VALUE_NUMBER_INT -> parser.getLongValue();
            case VALUE_NUMBER_FLOAT -> parser.getDoubleValue();
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            case VALUE_NULL -> null;
            default -> parser.getText();
        };
    }
}
