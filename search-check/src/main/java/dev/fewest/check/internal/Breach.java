package dev.fewest.check.internal;

import dev.fewest.api.Source;
import org.jspecify.annotations.Nullable;

/** How a law was broken. Of two breaches of one law, the one of less {@code size} is reported. */
public record Breach(
        Law law,
        String detail,
        @Nullable Source instance,
        @Nullable String state,
        String command,
        long size) {
    public Breach(Law law, String detail, @Nullable Source instance, String command) {
        this(law, detail, instance, null, command, Long.MAX_VALUE);
    }
}
