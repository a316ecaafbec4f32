package dev.fewest.twisty;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.fewest.api.Excerpt;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A JSON value that knows its key and its line, so that what is wrong with it can be said. */
final class Json {
    private final String key;
    private final Place place;
    private final String text;
    private final Map<String, Json> members = new LinkedHashMap<>();
    private final List<Json> items = new ArrayList<>();

    /** {@code text} is a scalar as it is written, less any escapes, or an opening bracket. */
    private Json(String key, Place place, String text) {
        this.key = key;
        this.place = place;
        this.text = text;
    }

    static boolean begins(String text) {
        return text.stripLeading().startsWith("{");
    }

    static Json parse(String text, Place top) {
        return Reader.whole(text, top);
    }

    Place place() {
        return place;
    }

    Map<String, Json> members() {
        require(text.equals("{"), "an object in { }");
        return members;
    }

    List<Json> items() {
        require(text.equals("["), "a list in [ ]");
        return items;
    }

    String string() {
        require(text.startsWith("\""), "text in quotes");
        return text.substring(1, text.length() - 1);
    }

    int number(String what, int min, int max) {
        return place.number(text, what, min, max);
    }

    /** A null counts as absent. */
    @Nullable
    Json find(String name) {
        Json member = members().get(name);
        return member == null || member.text.equals("null") ? null : member;
    }

    Json get(String name) {
        Json member = find(name);
        if (member == null) {
            throw place.fault(called() + " has no " + Excerpt.quoted(name) + ": add it");
        }
        return member;
    }

    /** Refuses other keys, but for those that cubing.js keeps for notes. */
    Json only(String... names) {
        for (Json member : members().values()) {
            if (!List.of(names).contains(member.key)
                    && !member.key.startsWith("$")
                    && !member.key.startsWith("experimental")) {
                throw member.place.fault(called() + " cannot hold " + Excerpt.quoted(member.key) + ": use "
                        + Excerpt.of(String.join(", ", names), 200));
            }
        }
        return this;
    }

    private void require(boolean holds, String kind) {
        if (!holds) {
            throw place.fault(called() + " cannot be " + Excerpt.quoted(text) + ": give " + kind);
        }
    }

    private String called() {
        return key.isEmpty() ? "this JSON" : Excerpt.quoted(key);
    }

    /** Apart, so that a {@code .tws} file loads none of Jackson. */
    private static final class Reader {
        private static final JsonFactory FACTORY = new JsonFactory();
        private static final int DEEPEST = 20;

        private Reader() {}

        static Json whole(String text, Place top) {
            try (JsonParser parser = FACTORY.createParser(text)) {
                try {
                    parser.nextToken();
                    Json root = value(parser, "", top, 0);
                    if (parser.nextToken() != null) {
                        throw here(parser, top)
                                .fault(Excerpt.quoted(parser.getText()) + " follows the end of the JSON: remove it");
                    }
                    return root;
                } catch (JsonProcessingException e) {
                    String cause = String.valueOf(e.getOriginalMessage())
                            .replaceAll(
                                    "(?s)\\s*(\\(start marker|\\(for \\w+ starting|\\(not recognized|: enable |\n).*",
                                    "");
                    throw top.down(parser.currentLocation().getLineNr() - 1L)
                            .fault("this is not valid JSON (" + Excerpt.of(cause, 160)
                                    + "): check the commas, quotes and brackets");
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        private static Json value(JsonParser parser, String key, Place top, int depth) throws IOException {
            JsonToken token = parser.currentToken();
            String text = token == JsonToken.VALUE_STRING ? '"' + parser.getText() + '"' : parser.getText();
            Json value = new Json(key, here(parser, top), text);
            if (depth > DEEPEST) {
                throw value.place.fault(
                        value.called() + " is nested more than " + DEEPEST + " deep: give a KPuzzle file");
            }
            while (token == JsonToken.START_ARRAY && parser.nextToken() != JsonToken.END_ARRAY) {
                value.items.add(value(parser, key, top, depth + 1));
            }
            while (token == JsonToken.START_OBJECT && parser.nextToken() != JsonToken.END_OBJECT) {
                String name = parser.currentName();
                parser.nextToken();
                Json member = value(parser, name, top, depth + 1);
                if (value.members.put(name, member) != null) {
                    throw member.place.fault(Excerpt.quoted(name) + " comes twice: keep one");
                }
            }
            return value;
        }

        private static Place here(JsonParser parser, Place top) {
            return top.down(parser.currentTokenLocation().getLineNr() - 1L);
        }
    }
}
