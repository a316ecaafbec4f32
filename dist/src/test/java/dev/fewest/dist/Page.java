package dev.fewest.dist;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A page of the manual, by its path from the project's root. */
record Page(Path path) {
    private static final Pattern BLOCK =
            Pattern.compile("(?ms)(?:Save\\sthis\\sas\\s`([^`]+)`:\\n\\n)?^( *)```(\\w+)\\n(.*?)^\\2```");

    /** Fenced code. It has a file if the sentence before it is "Save this as `FILE`:". */
    record Block(String language, String code, Optional<String> file) {}

    static Stream<Page> all() throws IOException {
        try (Stream<Path> top = Files.list(Launcher.ROOT);
                Stream<Path> docs = Files.list(Launcher.ROOT.resolve("docs"))) {
            List<Path> files = Stream.concat(top, docs).sorted().toList();
            return files.stream()
                    .filter(file -> file.toString().endsWith(".md"))
                    .map(file -> new Page(Launcher.ROOT.relativize(file)));
        }
    }

    String text() {
        try {
            return Files.readString(Launcher.ROOT.resolve(path));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String prose() {
        return BLOCK.matcher(text()).replaceAll("");
    }

    List<Block> blocks() {
        return BLOCK.matcher(text())
                .results()
                .map(found -> new Block(
                        found.group(3),
                        found.group(4).indent(-found.group(2).length()),
                        Optional.ofNullable(found.group(1))))
                .toList();
    }

    /** The code in this language that the reader is not told to save. */
    List<String> code(String language) {
        return blocks().stream()
                .filter(block ->
                        block.language().equals(language) && block.file().isEmpty())
                .map(Block::code)
                .toList();
    }

    @Override
    public String toString() {
        return path.toString();
    }
}
