package dev.fewest.app.report;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.WebDriver.Navigation;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.bidi.browsingcontext.BrowsingContext;
import org.openqa.selenium.bidi.browsingcontext.CaptureScreenshotParameters;
import org.openqa.selenium.bidi.browsingcontext.CaptureScreenshotParameters.Origin;
import org.openqa.selenium.bidi.module.LogInspector;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.Sequence;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A headless browser, found on the PATH. Starting one is slow, so each is shared by all the tests. */
final class Browser {
    private static final java.util.logging.Logger SELENIUM = java.util.logging.Logger.getLogger("org.openqa.selenium");
    private static final Map<Make, Browser> STARTED = new EnumMap<>(Make.class);

    enum Make {
        CHROMIUM("chromedriver", "chromium"),
        FIREFOX("geckodriver", "firefox-esr", "firefox");

        private final String driver;

        @SuppressWarnings("ImmutableEnumChecker")
        private final String[] programs;

        Make(String driver, String... programs) {
            this.driver = driver;
            this.programs = programs;
        }
    }

    private final RemoteWebDriver driver;
    private final BrowsingContext tab;
    private final List<String> errors = new CopyOnWriteArrayList<>();

    private Browser(RemoteWebDriver driver) {
        this.driver = driver;
        Runtime.getRuntime().addShutdownHook(new Thread(driver::quit));
        driver.manage().timeouts().scriptTimeout(Duration.ofSeconds(30));
        tab = new BrowsingContext(driver, driver.getWindowHandle());
        new LogInspector(driver).onJavaScriptException(entry -> errors.add(entry.getText()));
    }

    /** Skips the test where the browser or its driver is absent. */
    static synchronized Browser shared(Make make) {
        Optional<File> program =
                Stream.of(make.programs).flatMap(name -> onPath(name).stream()).findFirst();
        Optional<File> driver = onPath(make.driver);
        assumeTrue(
                program.isPresent() && driver.isPresent(),
                make.programs[0] + " or " + make.driver + " is not on the PATH");
        SELENIUM.setLevel(Level.SEVERE);
        return STARTED.computeIfAbsent(
                make,
                unused -> new Browser(
                        make == Make.FIREFOX
                                ? firefox(program.get(), driver.get())
                                : chromium(program.get(), driver.get())));
    }

    private static RemoteWebDriver chromium(File program, File driver) {
        ChromeOptions options = new ChromeOptions()
                .setBinary(program)
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync")
                .addArguments("--disable-background-networking", "--disable-component-update")
                .addArguments("--disable-dev-shm-usage", "--hide-scrollbars");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("webSocketUrl", true);
        return new ChromeDriver(
                new ChromeDriverService.Builder().usingDriverExecutable(driver).build(), options);
    }

    private static RemoteWebDriver firefox(File program, File driver) {
        FirefoxOptions options =
                new FirefoxOptions().setBinary(program.toPath()).addArguments("--headless");
        options.setCapability("webSocketUrl", true);
        return new FirefoxDriver(
                new GeckoDriverService.Builder().usingDriverExecutable(driver).build(), options);
    }

    private static Optional<File> onPath(String program) {
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst();
    }

    void open(Path page) {
        open(page, 1280, 800);
    }

    void openOnPhone(Path page) {
        open(page, 390, 720);
    }

    void open(Path page, int width, int height) {
        tab.setViewport(width, height);
        driver.get(page.toUri().toString());
    }

    /** Returns whether this browser can be told which colour scheme to prefer. */
    boolean prefer(String scheme) {
        if (driver instanceof ChromeDriver chrome) {
            chrome.executeCdpCommand(
                    "Emulation.setEmulatedMedia",
                    Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
        }
        return driver instanceof ChromeDriver;
    }

    Navigation navigate() {
        return driver.navigate();
    }

    /** Saves the whole page as a picture, if {@code -Dfewest.screenshots} names a folder for it. */
    void photograph(String name) throws IOException {
        String folder = System.getProperty("fewest.screenshots");
        if (folder != null) {
            String png = tab.captureScreenshot(new CaptureScreenshotParameters().origin(Origin.DOCUMENT));
            Path file = Path.of(folder, driver.getCapabilities().getBrowserName(), name + ".png");
            Files.createDirectories(file.getParent());
            Files.write(file, Base64.getDecoder().decode(png));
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

    double number(String expression) {
        return ((Number) evaluate(expression)).doubleValue();
    }

    /** The size in pixels of the page's smallest text, as it is drawn. */
    double smallestText() {
        return number("""
                Math.min(...[...document.querySelectorAll('body *')]
                  .filter((node) => node.getClientRects().length && node.firstChild?.data?.trim())
                  .map((node) => parseFloat(getComputedStyle(node).fontSize)
                    * (node.getScreenCTM ? Math.hypot(node.getScreenCTM().a, node.getScreenCTM().b) : 1)))""");
    }

    /** Whether neither the page nor a table must be scrolled sideways. */
    boolean fitsAcross() {
        return (Boolean) evaluate(
                "[...document.querySelectorAll('html, .scroll')].every((it) => it.scrollWidth <= it.clientWidth)");
    }

    /** Puts a finger down on the middle of an element, and lifts it so many pixels away. */
    void touch(WebElement element, int right, int down) {
        PointerInput finger = new PointerInput(PointerInput.Kind.TOUCH, "finger");
        driver.perform(List.of(new Sequence(finger, 0)
                .addAction(finger.createPointerMove(Duration.ZERO, PointerInput.Origin.fromElement(element), 0, 0))
                .addAction(finger.createPointerDown(0))
                .addAction(finger.createPointerMove(Duration.ofMillis(50), PointerInput.Origin.pointer(), right, down))
                .addAction(finger.createPointerUp(0))));
    }

    void await(String condition) {
        driver.executeAsyncScript("const done = arguments[0]; (function poll() { (" + condition
                + ") ? done() : setTimeout(poll, 10); })()");
    }

    /** What the page has logged, such as errors and blocked requests, since this was last called. */
    List<String> complaints() {
        List<String> all = new ArrayList<>(errors);
        errors.clear();
        if (driver instanceof ChromeDriver) {
            driver.manage().logs().get("browser").forEach(entry -> all.add(entry.toString()));
        }
        return all;
    }
}
