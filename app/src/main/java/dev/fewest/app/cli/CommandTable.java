package dev.fewest.app.cli;

import java.util.List;

/** The commands by name. Only the one in use need be made. */
public interface CommandTable {
    /** The names, in the order of the help. */
    List<String> names();

    /** A new command of one of the {@link #names}. */
    Command create(String name);
}
