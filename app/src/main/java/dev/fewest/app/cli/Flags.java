package dev.fewest.app.cli;

import java.util.List;

/** The flags that several commands share. */
public final class Flags {
    public static final Flag FILE = Flag.value(
                    "file", "FILE", "Read instances from a text file or a table; - is standard input. Repeatable.")
            .repeatable();
    public static final Flag COLUMN = Flag.value(
                    "column", "NAME=HEADING", "Read a table's column under another name, such as expected=Par.")
            .repeatable();
    public static final Flag IGNORE_COLUMN = Flag.value("ignore-column", "HEADING", "Leave a table's column unread.")
            .repeatable();

    static final Flag ENCODING =
            Flag.value("encoding", "NAME", "For files that are neither Unicode nor marked, such as windows-1252.");

    public static final Flag FORBID = Flag.value(
                    "forbid", "PATTERN", "Leave out the moves whose names match a glob, such as 'B*'. Repeatable.")
            .repeatable();

    public static final Flag ENGINE =
            Flag.value("engine", "NAME", "The engine; see fewest list. The default, auto, picks one.");
    public static final Flag HEURISTIC =
            Flag.value("heuristic", "NAME", "One of the puzzle's heuristics, one from fewest list, or none.");
    public static final Flag ENCODER = Flag.value("encoder", "NAME", "How states are stored; see fewest list.");

    public static final Flag THREADS = Flag.value("threads", "N", "How many cores to use. Default: all.");
    public static final Flag TIMEOUT =
            Flag.value("timeout", "TIME", "Stop each search after this long, such as 500ms, 30s or 2m.");
    public static final Flag MAX_MEMORY =
            Flag.value("max-memory", "SIZE", "The memory that all searches share, such as 512m or 2g.");
    public static final Flag MAX_EXPANDED =
            Flag.value("max-expanded", "N", "Stop each search after this many expansions.");
    public static final Flag SET = Flag.value(
                    "set", "NAME=VALUE", "Set a plugin's option, even one that is named like a flag. Repeatable.")
            .repeatable();

    public static final Flag FORMAT =
            Flag.choice("format", "How to print results. Default: text.", "text", "json", "csv");
    static final Flag FIELDS = Flag.value("fields", "A,B", "Keep only these fields of JSON or CSV.");
    public static final Flag REPORT = Flag.value("report", "FILE", "Also write the results as one HTML file.");
    public static final Flag JUNIT = Flag.value("junit", "FILE", "Also write the verdicts as JUnit XML.");
    public static final Flag SEED = Flag.value("seed", "S", "A whole number that fixes the random choices.");

    public static final Flag PUZZLE =
            Flag.value("puzzle", "NAME", "The puzzle to check a heuristic on. Default: all that it takes.");

    static final Flag PLUGINS = Flag.value("plugins", "PATH", "Load the plugins in a jar or a folder. Repeatable.")
            .repeatable();
    static final Flag CONFIG =
            Flag.value("config", "FILE", "Read settings from this file, not from ./fewest.properties.");
    static final Flag CACHE = Flag.value("cache", "DIR", "Keep heuristics' tables in this folder.");
    static final Flag CACHE_LIMIT =
            Flag.value("cache-limit", "SIZE", "The most that the table cache keeps. Default: 8g.");
    static final Flag COLOR =
            Flag.choice("color", "When to use colour. Default: on a terminal.", "auto", "always", "never");
    static final Flag VERBOSE = Flag.toggle("verbose", "Log details, and stack traces, to standard error.");
    static final Flag HELP = Flag.toggle("help", "Show this help.");

    /** For a command that reads instances from files. */
    public static final List<Flag> INPUT = List.of(FILE, COLUMN, IGNORE_COLUMN, ENCODING);

    /** For a command that runs one engine. */
    public static final List<Flag> ENGINE_CHOICE = List.of(ENGINE, HEURISTIC, ENCODER);

    /** For a command that searches. With {@link #SET}, the options of plugins become flags. */
    public static final List<Flag> LIMITS = List.of(THREADS, TIMEOUT, MAX_MEMORY, MAX_EXPANDED, SET);

    static final List<Flag> COMMON = List.of(PLUGINS, CONFIG, CACHE, CACHE_LIMIT, COLOR, VERBOSE, HELP);

    private Flags() {}
}
