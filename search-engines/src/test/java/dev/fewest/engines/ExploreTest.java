package dev.fewest.engines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Problem;
import dev.fewest.api.engine.Scope;
import dev.fewest.host.Exploration;
import dev.fewest.host.Request;
import dev.fewest.host.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExploreTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"true,radix,1", "true,bits,4", "false,radix,4", "false,bits,1"})
    void everyStoreInMemoryCountsTheSameLayers(boolean bothWays, String encoder, int threads) {
        Problem problem = Toys.wheels(6, 7, 3, bothWays).build();
        List<Long> expected = wheelLayers(6, bothWays ? List.of(1L, 2L, 2L, 2L) : Collections.nCopies(7, 1L));
        Request request = Request.defaults().withEncoder(encoder).withThreads(threads);
        assertThat(Toys.FEWEST.explore(problem, Scope.fromStart(), request).layers())
                .isEqualTo(expected);
    }

    /** A work folder holds packed codes, whatever the encoder. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void layersThatOutgrowTheMemoryAreCountedOnDisk(boolean bothWays) {
        Problem problem = Toys.wheels(6, 7, 3, bothWays).build();
        List<Long> expected = wheelLayers(6, bothWays ? List.of(1L, 2L, 2L, 2L) : Collections.nCopies(7, 1L));
        Request request = Request.defaults().withEncoder("radix").withThreads(2);
        Exploration onDisk = Toys.FEWEST.withMaxMemory(400_000).explore(problem, onDisk(), request);
        assertThat(onDisk.layers()).as(onDisk.reason()).isEqualTo(expected);
    }

    @Test
    void wideStatesAreSortedAndMergedOnDisk() {
        Problem problem = Toys.wheels(40, 9, 4, true).build();
        Exploration found =
                Toys.FEWEST.withMaxMemory(1 << 20).explore(problem, onDisk().withMaxDepth(3), Request.defaults());
        assertThat(found.isComplete()).isTrue();
        assertThat(found.layers())
                .isEqualTo(wheelLayers(40, List.of(1L, 2L, 2L, 2L)).subList(0, 4));
    }

    @Test
    void randomGraphsOnDiskMatchAPlainSearch() {
        for (int seed = 0; seed < 25; seed++) {
            Problem problem = Toys.randomGraph(seed);
            Scope backwards = Scope.fromGoal().withWorkDir(folder.resolve("goal" + seed));
            Exploration fromGoal = Toys.FEWEST.explore(problem, backwards, Request.defaults());
            if (!fromGoal.failure().equals(Optional.of(Status.UNSUPPORTED))) {
                assertThat(fromGoal.layers()).as(fromGoal.reason()).isEqualTo(PlainLayers.fromGoal(problem));
            }
        }
    }

    @Test
    void aGoalThatIsATestIsFoundOnDiskToo() {
        Problem problem =
                Toys.wheels(3, 5, 0, true).goal(state -> state[0] == 2).build();
        assertThat(Toys.FEWEST
                        .explore(problem, Scope.fromGoal().withWorkDir(folder), Request.defaults())
                        .layers())
                .containsExactly(25L, 50L, 50L);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aStoppedRunResumesFromItsLastWholeLayer(boolean bothWays) throws IOException {
        Problem problem = Toys.wheels(4, 6, 3, bothWays).build();
        List<Long> expected = PlainLayers.fromStart(problem);
        Request brief = Request.defaults().withMaxExpanded(400);
        Exploration part = Toys.FEWEST.explore(problem, onDisk(), brief);
        assertThat(part.failure()).hasValue(Status.LIMIT);
        for (int runs = 0; runs < 20 && !part.isComplete(); runs++) {
            assertThat(part.layers())
                    .isEqualTo(expected.subList(0, part.layers().size()));
            Files.writeString(folder.resolve("fewest-1.tmp"), "left by a kill");
            Files.writeString(folder.resolve("fewest-layer-" + part.layers().size() + ".run"), "half written");
            part = Toys.FEWEST.explore(problem, onDisk(), brief);
        }
        assertThat(part.layers()).isEqualTo(expected);
        Exploration shallow = Toys.FEWEST.explore(problem, onDisk().withMaxDepth(2), brief);
        assertThat(shallow.layers()).isEqualTo(expected.subList(0, 3));
        assertThat(shallow.work().expanded()).isZero();
    }

    @Test
    void aFolderOfAnotherProblemOrOfOtherFilesIsRefusedUntouched() throws IOException {
        Problem problem = Toys.wheels(2, 5, 1, true).build();
        Files.writeString(folder.resolve("notes.txt"), "mine");
        assertThat(Toys.FEWEST.explore(problem, onDisk(), Request.defaults()).reason())
                .contains("notes.txt");
        assertThat(contents()).hasSize(1);
        Files.delete(folder.resolve("notes.txt"));
        Toys.FEWEST.explore(problem, onDisk().withMaxDepth(2), Request.defaults());
        Map<Path, String> before = contents();
        Exploration other = Toys.FEWEST.explore(Toys.wheels(2, 6, 1, true).build(), onDisk(), Request.defaults());
        assertThat(other.failure()).hasValue(Status.INVALID);
        assertThat(other.reason()).contains("another problem");
        assertThat(contents()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"fewest-layer-1.run", "fewest-layer-2.run", "fewest-manifest.txt"})
    void damageAnywhereIsNoticed(String name) throws IOException {
        Problem problem = Toys.wheels(2, 7, 1, true).build();
        Toys.FEWEST.explore(problem, onDisk().withMaxDepth(2), Request.defaults());
        byte[] sound = Files.readAllBytes(folder.resolve(name));
        for (int at = 0; at < sound.length; at++) {
            byte[] flipped = sound.clone();
            flipped[at] ^= 4;
            for (byte[] damaged : List.of(flipped, Arrays.copyOf(sound, at))) {
                Files.write(folder.resolve(name), damaged);
                assertThat(Toys.FEWEST
                                .explore(problem, onDisk(), Request.defaults())
                                .failure())
                        .hasValue(Status.INVALID);
            }
        }
    }

    private Scope onDisk() {
        return Scope.fromStart().withWorkDir(folder);
    }

    private Map<Path, String> contents() throws IOException {
        Map<Path, String> contents = new HashMap<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                contents.put(file, HexFormat.of().formatHex(Files.readAllBytes(file)));
            }
        }
        return contents;
    }

    /** Wheels are independent, so the layers are the coefficients of one wheel's polynomial to a power. */
    private static List<Long> wheelLayers(int wheels, List<Long> oneWheel) {
        long[] product = {1};
        for (int wheel = 0; wheel < wheels; wheel++) {
            long[] next = new long[product.length + oneWheel.size() - 1];
            for (int depth = 0; depth < product.length; depth++) {
                for (int turn = 0; turn < oneWheel.size(); turn++) {
                    next[depth + turn] += product[depth] * oneWheel.get(turn);
                }
            }
            product = next;
        }
        return LongStream.of(product).boxed().toList();
    }
}
