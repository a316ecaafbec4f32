package dev.fewest.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fewest.api.HeuristicProvider;
import dev.fewest.api.InputException;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Plugin;
import dev.fewest.api.Problem;
import dev.fewest.api.Source;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.slf4j.Logger;

class PluginLoadingTest {
    private static Jars built;
    private static Jars rebuilt;

    @TempDir
    Path folder;

    /** An engine that gives up at once, with {@code answer} as its reason. */
    private static Map.Entry<String, String> engine(String type, String name, String answer, String more) {
        String source = """
                public class %s implements SearchEngine {
                    public String name() { return %s; }
                    public boolean isOptimal() { return true; }
                    public Outcome search(Problem problem, SearchContext context) {
                        return Outcome.stopped("" + %s, 0);
                    }
                    %s
                }""".formatted(type, name, answer, more);
        return Map.entry("p." + type, source);
    }

    private static Map.Entry<String, String> library(String version) {
        return Map.entry("dep.Lib", "public class Lib { public static String v() { return \"" + version + "\"; } }");
    }

    private static Map.Entry<String, String> tableEngine(int value) {
        return engine("Tabled", "\"tabled\"", "context.tables().get(new Recipe()).get(0)", """
                static class Recipe implements dev.fewest.api.table.TableRecipe {
                    public String key() { return "same key"; }
                    public int size() { return 1; }
                    public void fill(byte[] table, dev.fewest.api.limit.Budget budget) { table[0] = %d; }
                }""".formatted(value));
    }

    /** An engine whose table holds a value that its key leaves out. */
    private static Map.Entry<String, String> slipEngine(String type, String value) {
        return engine(type, "\"slip\"", "context.tables().get(new Recipe(problem)).get(0)", """
                record Recipe(Problem problem) implements dev.fewest.api.table.TableRecipe {
                    public String key() { return "same key"; }
                    public int size() { return 1; }
                    public void fill(byte[] table, dev.fewest.api.limit.Budget budget) { table[0] = (byte) (%s); }
                }""".formatted(value));
    }

    @BeforeAll
    static void compile(@TempDir Path work) throws IOException {
        String fail = "static String fail() { throw new IllegalStateException(\"two\\nlines\"); }";
        String sleep =
                "static int sleep() { try { Thread.sleep(600_000); } catch (InterruptedException e) {} return 0; }";
        built = new Jars(
                work.resolve("first"),
                Map.ofEntries(
                        library("one"),
                        tableEngine(1),
                        Map.entry("dev.fewest.api.Later", "public interface Later {}"),
                        Map.entry("dev.fewest.api.Source", "public class Source { public int later() { return 0; } }"),
                        Map.entry("p.Heir", "public class Heir extends Good implements Later {}"),
                        Map.entry("p.Orphan", "public class Orphan extends dep.Lib {}"),
                        engine("Good", "\"good\"", "1", ""),
                        engine("Rival", "\"good\"", "2", ""),
                        slipEngine("Borrower", "dep.Lib.v().charAt(0)"),
                        engine("User", "\"user\"", "dep.Lib.v()", ""),
                        engine("Modern", "\"modern\"", "problem.source().later()", ""),
                        engine("Sleeper", "\"sleeper\"", "sleep()", sleep),
                        engine("Thrower", "\"thrower\"", "fail()", fail),
                        engine("Unborn", "\"unborn\"", "1", "public Unborn() { fail(); }" + fail),
                        engine("Static", "\"static\"", "1", "static { fail(); }" + fail),
                        engine("Picky", "\"picky\"", "1", "public Picky(int argument) {}"),
                        engine("Nameless", "fail()", "1", fail),
                        engine("Shouter", "\"Not Valid\"", "1", ""),
                        engine(
                                "Context",
                                "\"context\"",
                                "(Thread.currentThread().getContextClassLoader() == getClass().getClassLoader())",
                                "")));
        rebuilt = new Jars(
                work.resolve("second"),
                Map.ofEntries(
                        slipEngine("Slip", "problem.source().options().toString().contains(\"fast\") ? 2 : 1"),
                        slipEngine(
                                "Reader",
                                "problem.source().options().contents(Option.file(\"rules\", \"\")).get().length()"),
                        Map.entry("p.Guess", """
                                public class Guess implements HeuristicProvider {
                                    static final Option LEVEL = Option.integer("level", "N", "", 1, 9).withDefault("1");
                                    public String name() { return "guess"; }
                                    public java.util.List<Option> options() { return java.util.List.of(LEVEL); }
                                    public java.util.Optional<Heuristic> bind(Problem problem, Options options) {
                                        return java.util.Optional.of(new Tabled(options.integer(LEVEL)));
                                    }
                                    record Tabled(int level) implements Heuristic, dev.fewest.api.table.TableRecipe {
                                        public String name() { return "guess"; }
                                        public String key() { return "same key"; }
                                        public int size() { return 1; }
                                        public void fill(byte[] table, dev.fewest.api.limit.Budget budget) {
                                            table[0] = (byte) level;
                                        }
                                        public Estimator toGoal(dev.fewest.api.table.Tables tables) {
                                            int shared = tables.shared("same key", Integer.class, () -> level);
                                            return state -> 10 * shared + tables.get(this).get(0);
                                        }
                                    }
                                }"""),
                        library("two"),
                        tableEngine(2),
                        engine("Other", "\"other\"", "dep.Lib.v()", "")));
    }

    private Path jar(String path, String type) throws IOException {
        return Jars.write(folder.resolve(path), built.classes("p." + type, "p.Good"), "p." + type);
    }

    private Fewest load(Path... paths) {
        Fewest.Builder builder = Fewest.builder().cache(folder.resolve(".cache"));
        Stream.of(paths).forEach(builder::plugins);
        return builder.build();
    }

    private static String answer(Fewest fewest, String engine) {
        return fewest.solve(Ladder.at(0), Request.defaults().withEngine(engine)).reason();
    }

    private static List<String> errors(Fewest fewest) {
        return fewest.catalog().entries().stream()
                .flatMap(entry -> entry.error().stream())
                .toList();
    }

    @Test
    void aNamedPluginReplacesABundledOne() throws IOException {
        Path bundled = jar("installed/good.jar", "Good").getParent();
        Fewest fewest = Fewest.builder()
                .plugins(jar("mine.jar", "Rival"))
                .bundledPlugins(bundled)
                .plugins(bundled)
                .build();

        assertThat(answer(fewest, "good")).isEqualTo("2");
        assertThat(fewest.catalog().entries()).singleElement().matches(Catalog.Entry::replacesBundled);
    }

    @Test
    void aBundledPluginDoesNotStandInForItsBrokenReplacement() throws IOException {
        Path bundled = jar("installed/good.jar", "Good").getParent();
        Fewest.Builder builder = Fewest.builder().bundledPlugins(bundled).plugins(jar("good-ideas.jar", "Unborn"));
        assertThat(answer(builder.build(), "good")).isEqualTo("1");

        Fewest fewest = builder.plugins(jar("good-1.0.jar", "Unborn")).build();
        assertThatThrownBy(() -> fewest.catalog().engine("good")).hasMessageContaining("good-1.0.jar");
    }

    @Test
    void pluginsKeepTheirOwnVersionsOfADependency() throws IOException {
        jar("a/user.jar", "User");
        Jars.write(folder.resolve("a/dep.jar"), built.classes("dep."));
        Jars.write(folder.resolve("b c!/other.jar"), rebuilt.classes("p.Other"), "p.Other");
        Jars.write(folder.resolve("b c!/lib/dep.jar"), rebuilt.classes("dep."));

        Fewest fewest = load(folder);

        assertThat(errors(fewest)).isEmpty();
        assertThat(answer(fewest, "user")).isEqualTo("one");
        assertThat(answer(fewest, "other")).isEqualTo("two");
    }

    @ParameterizedTest
    @CsvSource({"dep.jar, x", "lib/dep.jar, x", "lib/dep.jar, x/user.jar", "dependency/dep.jar, x"})
    void aPluginsOwnFolderMayBeNamed(String dependency, String named) throws IOException {
        jar("x/user.jar", "User");
        Jars.write(folder.resolve("x").resolve(dependency), built.classes("dep."));

        Fewest fewest = load(folder.resolve(named));

        assertThat(errors(fewest)).isEmpty();
        assertThat(answer(fewest, "user")).isEqualTo("one");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "target"})
    void aMavenProjectOrItsTargetMayBeNamed(String named) throws IOException {
        Files.createFile(folder.resolve("pom.xml"));
        Files.createDirectories(folder.resolve("src"));
        Files.createDirectories(folder.resolve("target/maven-status"));
        assertThat(errors(load(folder.resolve(named))))
                .singleElement()
                .asString()
                .contains("mvn package");

        jar("target/good-1.jar", "Good");
        jar("target/original-good-1.jar", "Rival");
        jar("target/scratch/rival.jar", "Rival");
        Jars.write(folder.resolve("target/good-1-sources.jar"), Map.of());
        Fewest fewest = load(folder.resolve(named));

        assertThat(errors(fewest)).isEmpty();
        assertThat(answer(fewest, "good")).isEqualTo("1");
    }

    @Test
    void librariesAreNotLookedAtUntilTheyAreNeeded() throws IOException {
        Path jar = jar("x/user.jar", "User");
        Path library = Jars.write(folder.resolve("x/lib/dep.jar"), built.classes("dep."));
        Fewest fewest = load(folder);

        Files.delete(library);
        Jars.write(library, rebuilt.classes("dep."));

        assertThat(answer(fewest, "user")).isEqualTo("two");
        URL[] urls =
                ((URLClassLoader) fewest.catalog().engine("user").getClass().getClassLoader()).getURLs();
        assertThat(urls).containsExactly(jar.toUri().toURL(), library.toUri().toURL());
    }

    @Test
    void onlyTheJdkTheApiAndSlf4jAreShared() throws Exception {
        Map<String, byte[]> withItsOwnApi = built.classes("p.Context", "dev.fewest.api.Source");
        Fewest fewest = load(Jars.write(folder.resolve("context.jar"), withItsOwnApi, "p.Context"));
        ClassLoader loader = fewest.catalog().engine("context").getClass().getClassLoader();
        ClassLoader before = Thread.currentThread().getContextClassLoader();

        for (Class<?> shared : List.of(Source.class, Logger.class, java.sql.Date.class)) {
            assertThat(loader.loadClass(shared.getName())).isSameAs(shared);
        }
        for (Class<?> hidden : List.of(Fewest.class, Test.class)) {
            assertThatThrownBy(() -> loader.loadClass(hidden.getName())).isInstanceOf(ClassNotFoundException.class);
        }
        assertThat(answer(fewest, "context")).isEqualTo("true");
        assertThat(Thread.currentThread().getContextClassLoader()).isSameAs(before);
    }

    @ParameterizedTest
    @CsvSource({
        "Heir, newer version of Fewest's API: this one has no dev.fewest.api.Later",
        "Orphan, needs the class dep.Lib",
        "Unborn, threw java.lang.IllegalStateException: two lines",
        "Static, threw java.lang.IllegalStateException",
        "Picky, no public constructor",
        "Nameless, threw java.lang.IllegalStateException",
        "Shouter, name 'Not Valid' is not valid",
        "Absent, p.Absent not found"
    })
    void aBrokenProviderIsListedWithItsCauseAndItsNeighbourWorks(String type, String cause) throws IOException {
        Path jar = Jars.write(folder.resolve("x.jar"), built.classes("p."), "p." + type, "p.Good");

        Fewest fewest = load(folder);

        assertThat(errors(fewest)).singleElement().asString().contains(cause);
        assertThat(answer(fewest, "good")).isEqualTo("1");
        assertThatThrownBy(() -> fewest.catalog().engine(type.toLowerCase(Locale.ROOT)))
                .isInstanceOf(PluginException.class)
                .hasMessageContainingAll(jar.toString(), cause);
    }

    @Test
    void brokenJarsAreListedWithTheirCauses() throws IOException {
        Map<String, byte[]> tooNew = built.classes("p.User");
        tooNew.get("p/User.class")[7] = (byte) (99 + 44);
        Files.writeString(folder.resolve("a-text.jar"), "not a zip");
        Jars.write(folder.resolve("b-new.jar"), tooNew, "p.User");
        Jars.write(folder.resolve("c-garbled.jar"), Map.of(), "not a class name");
        jar("d-good.jar", "Good");
        Jars.write(folder.resolve("e-unregistered.jar"), built.classes("p.Good", "p.Rival"));

        Fewest fewest = load(folder);

        assertThat(errors(fewest))
                .satisfiesExactly(
                        error -> assertThat(error).contains("not a readable jar"),
                        error -> assertThat(error).contains("compiled for Java 99"),
                        error -> assertThat(error).contains("registered wrongly"),
                        error -> assertThat(error).contains("no service file"));
        assertThat(fewest.catalog().engines()).extracting(Plugin::name).containsExactly("good");
        assertThatThrownBy(() -> fewest.catalog().puzzle("unregistered")).isInstanceOf(PluginException.class);
        assertThatThrownBy(() -> fewest.catalog().engine("typo"))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("use one of good", "a-text.jar");
    }

    @Test
    void aDuplicateNameIsAnErrorForThatNameAlone() throws IOException {
        Path first = jar("first.jar", "Good");
        Path second = Jars.write(folder.resolve("second.jar"), built.classes("p."), "p.Rival", "p.Context");

        Fewest fewest = load(folder);

        assertThatThrownBy(() -> fewest.catalog().engine("good"))
                .isInstanceOf(PluginException.class)
                .hasMessageContainingAll(first.toString(), second.toString());
        assertThat(fewest.catalog().engines()).extracting(Plugin::name).containsExactly("context");
    }

    @Test
    void theSameJarOrACopyOfItIsNoDuplicate() throws IOException {
        Path jar = jar("good.jar", "Good");
        Files.copy(jar, folder.resolve("copy.jar"));

        assertThat(load(folder, jar).catalog().entries())
                .singleElement()
                .satisfies(entry -> assertThat(entry.plugin()).isPresent());
    }

    @ParameterizedTest
    @CsvSource({
        "Thrower, at Thrower.java:8 threw java.lang.IllegalStateException: two lines",
        "Modern, newer version of Fewest's API",
        "User, needs the class dep.Lib"
    })
    void aFailureAtRunTimeNamesThePluginAndItsJar(String type, String cause) throws IOException {
        Path jar = jar("x.jar", type);
        String name = type.toLowerCase(Locale.ROOT);

        assertThat(answer(load(jar), name)).contains("engine " + name + " (" + jar + ")", cause);
    }

    @Test
    void aTableIsNotReusedByAnotherVersionOfItsPlugin() throws IOException {
        Path first = Jars.write(folder.resolve("1.jar"), built.classes("p.Tabled"), "p.Tabled");
        Path second = Jars.write(folder.resolve("2.jar"), rebuilt.classes("p.Tabled"), "p.Tabled");

        assertThat(answer(load(first), "tabled")).isEqualTo("1");
        assertThat(answer(load(second), "tabled")).isEqualTo("2");
        assertThat(load().tables().list()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"x/dep.jar", "x/lib/dep.jar"})
    void aTableIsNotReusedAfterADependencyHasChanged(String dependency) throws IOException {
        jar("x/borrower.jar", "Borrower");
        Jars.write(folder.resolve(dependency), built.classes("dep."));
        assertThat(answer(load(folder), "slip")).isEqualTo("" + (int) 'o');

        Files.delete(folder.resolve(dependency));
        Jars.write(folder.resolve(dependency), rebuilt.classes("dep."));
        assertThat(answer(load(folder), "slip")).isEqualTo("" + (int) 't');
    }

    @Test
    void aTableIsKeyedByThePuzzlesOptions() throws IOException {
        Fewest fewest = load(Jars.write(folder.resolve("slip.jar"), rebuilt.classes("p.Slip"), "p.Slip"));

        assertThat(slip(fewest, Options.none())).isEqualTo("1");
        assertThat(slip(fewest, Options.of("pace", "fast"))).isEqualTo("2");
        assertThat(slip(fewest, Options.of("pace", "slow"))).isEqualTo("1");
        assertThat(fewest.tables().list())
                .as("a default is the same whether it is set or not")
                .hasSize(2);
    }

    @Test
    void aProvidersTableIsKeyedByItsOptions() throws IOException {
        Map<String, byte[]> files = rebuilt.classes("p.Guess");
        files.put("META-INF/services/" + HeuristicProvider.class.getName(), "p.Guess".getBytes(StandardCharsets.UTF_8));
        Path jar = Jars.write(folder.resolve("guess.jar"), files);
        Fewest fewest = load(jar);

        assertThat(guess(fewest, Options.none())).isEqualTo(11);
        assertThat(guess(fewest, Options.of("level", "2"))).isEqualTo(22);
        assertThat(guess(load(jar), Options.of("level", "3"))).isEqualTo(33);
        assertThat(guess(fewest, Options.of("level", "1").with("weight", "5"))).isEqualTo(11);
        assertThat(fewest.tables().list())
                .as("neither a default nor another plugin's option makes a table")
                .hasSize(3);
    }

    private static long guess(Fewest fewest, Options options) {
        Request request = Request.defaults().withHeuristic("guess").withOptions(options);
        Completion<Long> done = fewest.run(
                "tool",
                Ladder.at(0),
                request,
                (problem, context) ->
                        context.heuristic().toGoal(context.tables()).estimate(problem.start()));
        return done.value().orElseThrow(() -> new AssertionError(done.reason()));
    }

    @Test
    void aTableIsKeyedByTheContentsOfFilesAndNotTheirNames() throws IOException {
        Path jar = Jars.write(folder.resolve("reader.jar"), rebuilt.classes("p.Reader"), "p.Reader");

        assertThat(slip(load(jar), Options.none().withFile("rules", "a.txt", "x")))
                .isEqualTo("1");
        assertThat(slip(load(jar), Options.none().withFile("rules", "a.txt", "xy")))
                .isEqualTo("2");
        assertThat(slip(load(jar), Options.none().withFile("rules", "b.txt", "xy")))
                .isEqualTo("2");
        assertThat(load().tables().list()).hasSize(2);
    }

    private static String slip(Fewest fewest, Options options) {
        Ladder puzzle = new Ladder() {
            @Override
            public List<Option> options() {
                return List.of(Option.choice("pace", "", "slow", "fast").withDefault("slow"), Option.file("rules", ""));
            }
        };
        Problem problem = Problem.builder(puzzle, Source.of("0", options), Ladder.RULES)
                .start(0)
                .goal(Ladder.TOP)
                .build();
        return fewest.solve(problem, Request.defaults().withEngine("slip")).reason();
    }

    @Test
    void aPathThatDoesNotExistIsRefused() {
        assertThatThrownBy(() -> load(folder.resolve("absent.jar")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("absent.jar");
    }

    @Test
    @Tag("release")
    void aDroppedInEngineThatIgnoresCancellationIsNamedWithItsJar() throws IOException {
        Cancellation stop = new Cancellation();
        stop.cancel();

        Result result = load(jar("sleeper.jar", "Sleeper"))
                .solve(Ladder.at(0), Request.defaults().withEngine("sleeper").withCancellation(stop));

        assertThat(result.fault()).contains(Fault.HUNG);
        assertThat(result.reason()).contains("engine sleeper", "sleeper.jar", "cancelled");
    }
}
