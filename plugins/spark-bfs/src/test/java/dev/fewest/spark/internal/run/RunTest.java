package dev.fewest.spark.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class RunTest {
    @Property(tries = 150, seed = "1")
    void mergingDealtRunsGivesTheSetDifference(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 4) int width,
            @ForAll @IntRange(min = 1, max = 5) int partitions) {
        Random random = new Random(seed);
        Set<long[]> expected = new TreeSet<>(Arrays::compareUnsigned);
        List<Map<Integer, Run>> included = new ArrayList<>();
        Outbox outbox = new Outbox(width, width, partitions);
        for (int batch = random.nextInt(6); batch > 0; batch--) {
            expected.addAll(fill(outbox, random, width));
            included.add(outbox.drain());
        }
        fill(outbox, random, width).forEach(expected::remove);
        List<Map<Integer, Run>> excluded = List.of(outbox.drain());

        List<long[]> found = new ArrayList<>();
        for (int partition = 0; partition < partitions; partition++) {
            List<long[]> codes =
                    read(Union.merge(width, runs(included, partition), runs(excluded, partition), () -> {}));
            assertThat(codes).isSortedAccordingTo(Arrays::compareUnsigned);
            found.addAll(codes);
        }
        found.sort(Arrays::compareUnsigned);
        assertThat(found).containsExactlyElementsOf(expected);
    }

    @Test
    void aRunOfManyChunksReadsBack() {
        long[] codes = new Random(2).longs(100_000, 0, Long.MAX_VALUE).sorted().toArray();
        RunBuilder writer = new RunBuilder(1);
        for (int index = 0; index < codes.length; index++) {
            writer.add(codes, index);
        }
        Run run = writer.finish();
        assertThat(run.chunks().length).isGreaterThan(1);
        assertThat(read(run).stream().mapToLong(code -> code[0]).toArray()).isEqualTo(codes);
    }

    private static List<long[]> fill(Outbox outbox, Random random, int width) {
        long[] edges = {0, 1, 127, 128, -1, Long.MIN_VALUE, Long.MAX_VALUE};
        List<long[]> codes = new ArrayList<>();
        for (int count = random.nextInt(200); count > 0; count--) {
            long[] code = new long[width];
            Arrays.setAll(code, word -> random.nextInt(8) == 0 ? random.nextLong() : edges[random.nextInt(7)]);
            outbox.add(code, 0);
            codes.add(code);
        }
        return codes;
    }

    private static List<Run> runs(List<Map<Integer, Run>> batches, int partition) {
        return batches.stream()
                .map(batch -> batch.get(partition))
                .filter(Objects::nonNull)
                .toList();
    }

    private static List<long[]> read(Run run) {
        List<long[]> codes = new ArrayList<>();
        for (Cursor cursor = new Cursor(run); cursor.advance(); ) {
            codes.add(cursor.code().clone());
        }
        assertThat(run.size()).isEqualTo(codes.size());
        return codes;
    }
}
