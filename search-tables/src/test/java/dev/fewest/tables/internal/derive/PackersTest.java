package dev.fewest.tables.internal.derive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fewest.api.Codec;
import dev.fewest.api.Shape;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PackersTest {
    @Test
    void aShapeOfFewSegmentsGetsAPacker() {
        long[] code = new long[1];
        assertThat(Packers.of(new int[] {4, 4, 3}, new int[] {0, 2, 4}, new int[] {3})
                        .orElseThrow()
                        .pack(new int[] {1, 3, 2}, code, 0))
                .isTrue();
        assertThat(code).containsExactly(0b10_11_01);
    }

    @Test
    void aCodecGivesTheSameCodesAndRefusalsOnceItIsTuned() {
        SplittableRandom random = new SplittableRandom(2);
        for (int round = 0; round < 12; round++) {
            int[] sizes = IntStream.range(0, 1 + random.nextInt(4))
                    .flatMap(run -> {
                        int size = 1 + random.nextInt(1 << random.nextInt(10));
                        return IntStream.range(0, 1 + random.nextInt(20)).map(slot -> size);
                    })
                    .toArray();
            Codec codec = Codec.packed(Shape.of(sizes));
            int[] state = Arrays.stream(sizes).map(random::nextInt).toArray();
            long[] before = random.longs(codec.words() + 1).toArray();
            long[] after = before.clone();

            for (int use = 0; use < 1 << 20; use++) {
                codec.encode(state, before, 1);
            }
            codec.encode(state, after, 1);

            assertThat(after).isEqualTo(before);
            int slot = random.nextInt(sizes.length);
            state[slot] = random.nextBoolean() ? -1 : sizes[slot];
            assertThatThrownBy(() -> codec.encode(state, after, 1)).hasMessageContaining("slot " + slot);
        }
    }
}
