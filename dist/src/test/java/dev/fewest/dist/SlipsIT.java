package dev.fewest.dist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.InputException;
import dev.fewest.api.Moves;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Rules;
import dev.fewest.host.Fewest;
import dev.fewest.host.input.InstanceReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * No reader ignores a token. A valid file with one token dropped, doubled or replaced is refused, or is read as one
 * instance that differs from the first.
 */
class SlipsIT {
    private static final Fewest FEWEST = Fewest.create();
    private static final int FILES = 40;
    private static final List<String> STRANGERS = List.of("7", "0", "Q", "what", "-1", "2.5", "?", "1,000");

    /** {@code files} gives tokens between spaces, with a tilde for a line end. */
    record Format(String puzzle, String name, Options options, Function<Random, String> files) {
        @Override
        public String toString() {
            return puzzle + ", " + name;
        }
    }

    static Stream<Format> formats() throws IOException {
        Options cube = rules("3x3x3.tws");
        Options none = Options.none();
        Options listed = Options.of("start", "1").with("goal", "6").with("edges", "one-way");
        return Stream.of(
                new Format(
                        "lock",
                        "named parts",
                        none,
                        random -> "target = " + code(random) + " ~ deadends = [ " + code(random) + " " + code(random)
                                + " ] ~ start = " + code(random)),
                new Format("sliding", "flat", none, random -> shuffled(random, 0, 9, 9)),
                new Format("sliding", "rows", none, random -> "3x3 ~ " + shuffled(random, 0, 9, 3)),
                new Format("pancake", "flat", none, random -> shuffled(random, random.nextInt(2), 7, 7)),
                new Format("pocket-cube", "scramble", none, random -> some(random, "R U' F2 D L' B2", 6)),
                new Format(
                        "pocket-cube",
                        "facelets",
                        none,
                        random -> spelt(random, "pocket-cube")
                                .replace('/', ' ')
                                .replace('B', 'b')
                                .replace('W', 'U')
                                .replace('G', 'F')
                                .replace('Y', 'D')
                                .replace('O', 'L')
                                .replace('b', 'B')),
                new Format(
                        "rush-hour",
                        "cells",
                        none,
                        random -> spelt(random, "rush-hour")
                                .replaceAll(".{6}", "$0~")
                                .replaceAll(".", "$0 ")),
                new Format(
                        "word-ladder",
                        "own list",
                        none,
                        random -> "hit cog [ " + some(random, "hot dot dog lot log cog", 5) + " ]"),
                new Format("sokoban", "rows", none, random -> warehouse(random, " ~ ")),
                new Format("sokoban", "one line", none, random -> warehouse(random, "|")),
                new Format("twisty", "scramble", cube, random -> some(random, "R U' F2 D L' B2", 6)),
                new Format(
                        "twisty",
                        "block",
                        cube,
                        random -> "Scramble ~ EDGES ~ " + shuffled(random, 1, 12, 12) + " CORNERS ~ "
                                + shuffled(random, 1, 8, 8) + " " + some(random, "0 0 0 0 1 1 2 2", 8) + " ~ End"),
                new Format(
                        "twisty",
                        "printed state",
                        cube,
                        random -> "CORNERS " + some(random, "1 2 3 4 5 6 7 8", 8) + " / "
                                + some(random, "0 0 0 0 1 1 2 2", 8)),
                new Format(
                        "psvn", "state", rules("river.psvn"), random -> some(random, "near near near far far far", 4)),
                new Format("graph", "arrows", listed, random -> edges(random, "%d>%d:%d")),
                new Format("graph", "spaced arrows", listed, random -> edges(random, "%d -> %d : %d ~")),
                new Format("graph", "rows", listed, random -> edges(random, "%d %d %d ~")),
                new Format("graph", "CSV", listed, random -> edges(random, "%d , %d , %d ~")),
                new Format("graph", "DIMACS", listed, random -> "p sp 6 8 ~ " + edges(random, "a %d %d %d ~")));
    }

    private static Options rules(String example) throws IOException {
        Path file = Launcher.ROOT.resolve("examples").resolve(example);
        return Options.none().withFile("rules", example, Files.readString(file));
    }

    /** Each square is a token, and a space between two is floor. */
    private static String warehouse(Random random, String rowEnd) {
        String[] squares = some(random, "@ $ . * $ .", 6).split(" ");
        return String.join(rowEnd, "#########", "# %s %s %s #", "# %s %s %s #", "#########")
                .formatted((Object[]) squares);
    }

    private static String code(Random random) {
        return Integer.toString(1000 + random.nextInt(9000));
    }

    private static String shuffled(Random random, int first, int count, int width) {
        List<Integer> numbers =
                new ArrayList<>(IntStream.range(first, first + count).boxed().toList());
        Collections.shuffle(numbers, random);
        return IntStream.range(0, count)
                .mapToObj(at -> numbers.get(at) + (at % width == width - 1 ? " ~" : ""))
                .collect(Collectors.joining(" "));
    }

    private static String some(Random random, String words, int count) {
        List<String> all = new ArrayList<>(List.of(words.split(" ")));
        Collections.shuffle(all, random);
        return String.join(" ", all.subList(0, count));
    }

    private static String spelt(Random random, String puzzle) {
        var kind = FEWEST.catalog().puzzle(puzzle);
        Problem problem = kind.parse(kind.random(random, Options.none()).orElseThrow());
        return problem.rules().print(problem.start());
    }

    private static String edges(Random random, String edge) {
        return IntStream.range(0, 8)
                .mapToObj(at -> edge.formatted(1 + at % 6, 1 + (at + 1 + at / 6) % 6, 10 + random.nextInt(80)))
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @MethodSource("formats")
    void aSlipIsRefusedOrChangesTheInstance(Format format, @TempDir Path folder) throws IOException {
        Random random = new Random(1);
        for (int file = 0; file < FILES; file++) {
            List<String> tokens = List.of(format.files().apply(random).strip().split(" +"));
            List<String> meant = read(format, tokens, folder).orElseThrow(() -> new AssertionError(tokens));
            assertThat(meant).hasSize(1);
            for (int slip = 0; slip < 3; slip++) {
                int at = random.nextInt(tokens.size());
                List<String> slipped = new ArrayList<>(tokens);
                switch (slip) {
                    case 0 -> slipped.remove(at);
                    case 1 -> slipped.add(at, tokens.get(at));
                    default -> slipped.set(at, STRANGERS.get(random.nextInt(STRANGERS.size())));
                }
                String separators = format.puzzle().equals("twisty") ? "[~/]" : "[~\\[\\]]";
                boolean punctuation = tokens.get(at).matches(separators) && slip < 2;
                boolean otherBlank = slip == 2
                        && tokens.get(at).equals("0")
                        && slipped.get(at).equals("-1");
                if (!punctuation && !otherBlank && !slipped.equals(tokens)) {
                    read(format, slipped, folder)
                            .ifPresent(found -> assertThat(found)
                                    .as("%s", slipped)
                                    .hasSize(1)
                                    .isNotEqualTo(meant));
                }
            }
        }
    }

    /** What each instance means, or empty if anything is refused. */
    private static Optional<List<String>> read(Format format, List<String> tokens, Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("file.txt"), String.join(" ", tokens).replace('~', '\n'));
        InstanceReader reader = InstanceReader.of(FEWEST, FEWEST.catalog().puzzle(format.puzzle()))
                .options(format.options());
        List<String> found = new ArrayList<>();
        try {
            reader.read(
                    file,
                    instance -> found.add(
                            instance.id() + " " + meaning(reader.parse(instance).orThrow())));
            return Optional.of(found);
        } catch (InputException refused) {
            return Optional.empty();
        }
    }

    /** Most sources are spelt afresh from what was understood. Those of cubes and graphs echo the text. */
    private static String meaning(Problem problem) {
        Rules rules = problem.rules();
        if (!problem.puzzle().name().equals("graph")) {
            return problem.puzzle().name().matches("pocket-cube|twisty")
                    ? rules.print(problem.start())
                    : problem.source().toString();
        }
        StringBuilder edges = new StringBuilder();
        Moves moves = new Moves(rules);
        for (int node = 0; rules.shape().contains(new int[] {node}); node++) {
            edges.append(rules.print(new int[] {node})).append(':');
            moves.from(new int[] {node});
            for (int index = 0; index < moves.size(); index++) {
                edges.append(rules.print(moves.state(index)))
                        .append('=')
                        .append(problem.costScale().print(moves.cost(index)))
                        .append(' ');
            }
        }
        return edges.toString();
    }
}
