package dev.fewest.api;

/** Input that cannot be used. Users see the message alone, so it names the cause and the fix in one line. */
public class InputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Creates the exception with the line that the user will read. */
    public InputException(String message) {
        super(message);
    }

    /** Creates the exception with the line that the user will read, and what lay behind it. */
    public InputException(String message, Throwable cause) {
        super(message, cause);
    }
}
