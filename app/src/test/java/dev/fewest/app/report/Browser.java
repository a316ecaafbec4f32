package dev.fewest.app.report;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.WebDriver.Navigation;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;

/** Headless Chromium, found on the PATH. */
final class Browser implements AutoCloseable {
    private static final java.util.logging.Logger SELENIUM = java.util.logging.Logger.getLogger("org.openqa.selenium");

    private final ChromeDriver driver;

    /** Skips the test where Chromium or its driver is absent. */
    Browser() {
        Optional<File> chromium = onPath("chromium");
        Optional<File> chromedriver = onPath("chromedriver");
        String absent = "chromium and chromedriver are not on the PATH, so reports are not tested in a browser";
        if (chromium.isEmpty() || chromedriver.isEmpty()) {
            System.err.println("Skipped: " + absent);
        }
        assumeTrue(chromium.isPresent() && chromedriver.isPresent(), absent);
        SELENIUM.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium.get())
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync")
                .addArguments("--disable-background-networking", "--disable-component-update")
                .addArguments("--disable-dev-shm-usage");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(chromedriver.get())
                        .build(),
                options);
        driver.manage().timeouts().scriptTimeout(Duration.ofSeconds(60));
    }

    private static Optional<File> onPath(String program) {
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst();
    }

    void open(Path page) {
        open(page, 1200, "light");
    }

    void open(Path page, int width, String scheme) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 900, "deviceScaleFactor", 1, "mobile", false));
        driver.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
        driver.get(page.toUri().toString());
    }

    Navigation navigate() {
        return driver.navigate();
    }

    /** Saves the whole page as a picture, if {@code -Dfewest.screenshots} names a folder for it. */
    void photograph(String name) throws IOException {
        String folder = System.getProperty("fewest.screenshots");
        if (folder != null) {
            Map<String, Object> whole = Map.of(
                    "x",
                    0,
                    "y",
                    0,
                    "scale",
                    1,
                    "width",
                    evaluate("innerWidth"),
                    "height",
                    evaluate("document.body.offsetHeight"));
            Object png = driver.executeCdpCommand(
                            "Page.captureScreenshot", Map.of("captureBeyondViewport", true, "clip", whole))
                    .get("data");
            Files.write(
                    Files.createDirectories(Path.of(folder)).resolve(name + ".png"),
                    Base64.getDecoder().decode((String) png));
        }
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    WebElement labelled(String label) {
        return find("[aria-label='" + label + "']");
    }

    @SuppressWarnings("unchecked")
    List<String> texts(String selector) {
        return (List<String>) driver.executeScript(
                "return [...document.querySelectorAll(arguments[0])].map((node) => node.textContent)", selector);
    }

    void press(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    Object evaluate(String expression) {
        return driver.executeScript("return " + expression);
    }

    void await(String condition) {
        driver.executeAsyncScript("const done = arguments[0]; (function poll() { (" + condition
                + ") ? done() : setTimeout(poll, 10); })()");
    }

    /** What the page has logged, such as errors and blocked requests, since this was last called. */
    List<String> complaints() {
        return driver.manage().logs().get("browser").getAll().stream()
                .map(Object::toString)
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }
}
