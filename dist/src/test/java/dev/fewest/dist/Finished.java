package dev.fewest.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a program left behind. */
record Finished(int exit, String out, String err) {
    Finished expectExit(int expected) {
        assertThat(exit).as("exit code, with output:%n%s%s", out, err).isEqualTo(expected);
        return this;
    }

    /** The first value of a JSON field: a number, an array of numbers, or a plain string without its quotes. */
    String field(String name) {
        Matcher value = Pattern.compile("\"" + name + "\": ?(?:\"([^\"]*)\"|(\\[[^]]*]|[^,}]*))")
                .matcher(out);
        assertThat(value.find()).as("field %s in:%n%s%s", name, out, err).isTrue();
        return value.group(1) == null ? value.group(2) : value.group(1);
    }
}
