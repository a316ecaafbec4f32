package dev.fewest.app;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A test with a shell in an empty folder, which also has the puzzle {@link Echo}. */
abstract class ShellTest {
    static final String WALKTHROUGH = "lock 0202 --deadends 0201,0101,0102,1212,2002";
    static final String WALLED_IN = "lock 8888 --deadends 8887,8889,8878,8898,8788,8988,7888,9888";

    @TempDir
    Path folder;

    Shell shell;

    @BeforeEach
    void openShell() {
        shell = new Shell(folder).plugin(new Echo());
    }

    Ran json(String line) {
        return shell.line(line + " --format json");
    }

    @SuppressWarnings("unchecked")
    static Map<String, Object> options(Map<String, Object> row) {
        return (Map<String, Object>) row.get("options");
    }
}
