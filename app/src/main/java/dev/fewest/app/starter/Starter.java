package dev.fewest.app.starter;

import dev.fewest.api.InputException;
import dev.fewest.host.Catalog;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The files of one starter project, filled in from templates. */
final class Starter {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{(\\w+)}}");
    private static final Pattern LIBRARY =
            Pattern.compile("(search-[a-z]+|puzzle-sliding|slf4j-api)-([0-9][\\w.-]*)\\.jar");

    private final Catalog.Kind kind;
    private final String name;
    private final Path home;
    private final String className;
    private final String packageName;

    Starter(Catalog.Kind kind, String name, Path home) {
        this.kind = kind;
        this.name = name;
        this.home = home.toAbsolutePath();
        className = className(kind, name);
        packageName = "org.example." + className.toLowerCase(Locale.ROOT);
    }

    /** It ends with the kind, so neither it nor its package is a keyword, and it is no name that the code imports. */
    private static String className(Catalog.Kind kind, String name) {
        String words =
                name.endsWith("-" + kind.label()) || name.equals(kind.label()) ? name : name + "-" + kind.label();
        String joined = Arrays.stream(words.split("-", -1))
                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                .collect(Collectors.joining());
        boolean taken = template(kind.label() + ".java").contains("." + joined + ";");
        return taken || Character.isDigit(joined.charAt(0)) ? "My" + joined : joined;
    }

    String sourcePath() {
        return javaPath("main", className);
    }

    /** What builds and tries the project, from its folder. */
    List<String> commands(String launcher) {
        String plugins = " --plugins target/" + name + ".jar";
        String tried = switch (kind) {
            case PUZZLE -> "crosscheck " + name + " \"0 0\"";
            case HEURISTIC -> "solve sliding \"8 6 7/2 5 4/3 0 1\" --heuristic " + name;
            default -> "crosscheck lock 0202";
        };
        return List.of(
                "mvn package",
                launcher + " " + tried + plugins,
                launcher + " check " + kind.label() + " " + name + plugins);
    }

    /** The text of each file, by its path in the project. */
    Map<String, String> files() {
        Map<String, String> values = Map.ofEntries(
                Map.entry("name", name),
                Map.entry("kind", kind.label()),
                Map.entry("class", className),
                Map.entry("package", packageName),
                Map.entry(
                        "home",
                        home.toString()
                                .replace("&", "&amp;")
                                .replace("<", "&lt;")
                                .replace(">", "&gt;")),
                Map.entry("libraries", libraries()),
                Map.entry("commands", String.join("\n", commands("fewest"))),
                Map.entry(
                        "guide", (kind == Catalog.Kind.ENGINE ? "writing-an-" : "writing-a-") + kind.label() + ".md"));
        Map<String, String> files = new LinkedHashMap<>();
        files.put("pom.xml", filled("pom.xml", values));
        files.put("README.md", filled("README.md", values));
        files.put(".gitignore", "target/\n");
        files.put(sourcePath(), filled(kind.label() + ".java", values));
        files.put(javaPath("test", className + "Test"), filled(kind.label() + "-test.java", values));
        return files;
    }

    private String javaPath(String part, String type) {
        return "src/" + part + "/java/" + packageName.replace('.', '/') + "/" + type + ".java";
    }

    /** Fewest is in no Maven repository, so the project depends on the installation's own jars. */
    private String libraries() {
        try (Stream<Path> jars = Files.list(home.resolve("lib"))) {
            return jars.sorted()
                    .map(jar -> LIBRARY.matcher(String.valueOf(jar.getFileName())))
                    .filter(Matcher::matches)
                    .map(jar -> filled(
                            "library.xml",
                            Map.of(
                                    "group", jar.group(1).startsWith("slf4j") ? "org.slf4j" : "dev.fewest",
                                    "artifact", jar.group(1),
                                    "version", jar.group(2))))
                    .collect(Collectors.joining())
                    .stripTrailing();
        } catch (IOException e) {
            throw new InputException("cannot read " + home.resolve("lib") + ": unpack the whole installation again", e);
        }
    }

    private static String filled(String template, Map<String, String> values) {
        return PLACEHOLDER
                .matcher(template(template))
                .replaceAll(found -> Matcher.quoteReplacement(Objects.requireNonNull(values.get(found.group(1)))));
    }

    private static String template(String name) {
        try (InputStream text = Objects.requireNonNull(Starter.class.getResourceAsStream(name + ".txt"))) {
            return new String(text.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
