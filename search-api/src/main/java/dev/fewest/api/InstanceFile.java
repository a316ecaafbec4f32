package dev.fewest.api;

import org.jspecify.annotations.Nullable;

/**
 * A file while {@link Puzzle#split} reads it: decoded lines come out, and instances go back in. The host makes it, and
 * {@link InstanceLines} cuts it into blocks, comments and ids.
 */
public interface InstanceFile {
    /** The next line without its ending, or null after the last. */
    @Nullable
    String nextLine();

    /**
     * Whether {@link #nextLine} might have to wait, as on a pipe. A splitter that looks ahead, in case the next line
     * belongs to the same instance, should then hand over one that is plainly whole.
     */
    default boolean isPaused() {
        return false;
    }

    /** The number of the line that was read last, from 1. */
    long lineNumber();

    /** Hands over an instance that begins on {@code line}. Do so as soon as it is whole, so that batches stream. */
    void found(long line, String text);

    /** As {@link #found(long, String)}, for an instance that the file numbers or titles. An empty id is none. */
    default void found(long line, String id, String text) {
        found(line, text);
    }

    /** Reports text on {@code line} that is no instance; {@code reason} names the cause and the fix. */
    void refuse(long line, String text, String reason);
}
