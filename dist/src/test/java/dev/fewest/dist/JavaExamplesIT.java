package dev.fewest.dist;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compiles the {@code java} blocks of each page together, and has {@link ExampleRunner} run them. A block is a whole
 * file, the members of a test class, or statements; the public packages are imported for it. The files of the guides
 * get no such help: {@link DocsIT} builds them as their pages say.
 */
class JavaExamplesIT {
    private static final Pattern HEADER = Pattern.compile("(?m)^(package|import) .*;\\n");
    private static final Pattern TYPE =
            Pattern.compile("(?m)^(?:public |final )*(?:class|record|interface|enum) (\\w+)");
    private static final List<String> OTHERS_PACKAGES = List.of(
            "com.google.auto.service",
            "org.junit.jupiter.api",
            "java.math",
            "java.nio",
            "java.nio.file",
            "java.time",
            "java.util",
            "java.util.concurrent",
            "java.util.random",
            "java.util.stream");
    private static final Pattern PUBLIC_PACKAGE =
            Pattern.compile("(?!.*internal)dev/fewest/(api|check|host)/.*\\.class");

    @TempDir
    Path scratch;

    static Stream<Page> pages() throws IOException {
        return Page.all().filter(page -> !page.code("java").isEmpty());
    }

    @ParameterizedTest
    @MethodSource("pages")
    void examplesCompileAndRun(Page page) throws IOException {
        String usual = usualImports(Launcher.INSTALLATION);
        List<String> classes = new ArrayList<>();
        List<Path> sources = new ArrayList<>();
        for (String code : page.code("java")) {
            String imports = HEADER.matcher(code)
                    .results()
                    .filter(line -> line.group(1).equals("import"))
                    .map(line -> line.group())
                    .collect(Collectors.joining());
            String file = asFile(HEADER.matcher(code).replaceAll(""), "Example" + classes.size());
            classes.add(TYPE.matcher(file).results().findFirst().orElseThrow().group(1));
            sources.add(Files.writeString(
                    scratch.resolve(classes.get(classes.size() - 1) + ".java"), usual + imports + file));
        }
        compileAndRun(sources, classes);
    }

    @Test
    void theExamplePuzzlesKeepTheLaws() throws IOException {
        Path folder = Launcher.ROOT.resolve("examples/puzzles");
        List<String> classes = Files.readAllLines(folder.resolve("META-INF/services/dev.fewest.api.Puzzle"));
        compileAndRun(
                classes.stream().map(name -> folder.resolve(name + ".java")).toList(), classes);
    }

    private void compileAndRun(List<Path> sources, List<String> classes) throws IOException {
        Javac.compile(sources, scratch, Launcher.INSTALLATION);

        Files.createSymbolicLink(scratch.resolve("dist"), Launcher.ROOT.resolve("dist"));
        Files.createSymbolicLink(scratch.resolve("plugins"), Launcher.ROOT.resolve("plugins"));
        List<String> arguments = new ArrayList<>(List.of(
                "-cp",
                "." + File.pathSeparator + Javac.classPath(Launcher.INSTALLATION),
                ExampleRunner.class.getName()));
        arguments.addAll(classes);
        new Launcher(Path.of(System.getProperty("java.home"), "bin", "java"), scratch)
                .run(arguments.toArray(String[]::new))
                .expectExit(0);
    }

    /** The public packages, as the libraries have them. */
    private static String usualImports(Path installation) throws IOException {
        Set<String> packages = new TreeSet<>(OTHERS_PACKAGES);
        try (DirectoryStream<Path> libraries = Files.newDirectoryStream(installation.resolve("lib"), "search-*.jar")) {
            for (Path library : libraries) {
                try (ZipFile jar = new ZipFile(library.toFile())) {
                    jar.stream()
                            .map(ZipEntry::getName)
                            .filter(PUBLIC_PACKAGE.asMatchPredicate())
                            .forEach(name -> packages.add(
                                    name.substring(0, name.lastIndexOf('/')).replace('/', '.')));
                }
            }
        }
        return packages.stream().map(name -> "import " + name + ".*;").collect(Collectors.joining(" ", "", "\n"));
    }

    private static String asFile(String code, String name) {
        if (TYPE.matcher(code).find()) {
            return code;
        }
        String members =
                code.contains("@Test") ? code : "static void main(String[] args) throws Exception {\n" + code + "}\n";
        return "class " + name + " {\n" + members + "}\n";
    }
}
