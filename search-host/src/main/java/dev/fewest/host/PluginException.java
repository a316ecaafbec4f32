package dev.fewest.host;

import org.jspecify.annotations.Nullable;

/** A plugin failed outside a search, or did not load. The message names it and its jar. */
public final class PluginException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Creates the exception with the line that the user will read. */
    public PluginException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
