package dev.fewest.app.input;

import dev.fewest.api.Options;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * An instance as a file gives it.
 *
 * @param id empty if the file gives none
 * @param options those of the flags, overlaid with those of its row
 */
record Entry(long line, String id, String text, Options options, OptionalLong expected, Optional<String> refusal) {
    static Entry of(long line, String text, Options options) {
        return new Entry(line, "", text, options, OptionalLong.empty(), Lines.damage(text));
    }

    /** This entry, refused. If it is damaged, that is the truer reason. */
    Entry refused(String reason) {
        return new Entry(line, id, text, options, expected, Optional.of(refusal.orElse(reason)));
    }
}
