package dev.fewest.app.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.app.Shell;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs a class's tests in each browser that is installed, and fails those in which the page logs an error. */
@ParameterizedClass
@EnumSource(Browser.Make.class)
@Tag("release")
abstract class BrowserTestBase {
    @Parameter
    Browser.Make make;

    @TempDir
    Path folder;

    Browser browser;
    Shell shell;

    @BeforeEach
    void start() {
        browser = Browser.shared(make);
        shell = new Shell(folder);
    }

    @AfterEach
    void thePageLoggedNoError() {
        if (browser != null) {
            assertThat(browser.complaints()).isEmpty();
        }
    }

    /** Runs a command, and opens its report on a wide screen. */
    Path report(String command, int exit) {
        shell.line(command + " --report r.html").exits(exit);
        Path page = folder.resolve("r.html");
        browser.open(page);
        return page;
    }
}
