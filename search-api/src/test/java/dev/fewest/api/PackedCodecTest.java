package dev.fewest.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackedCodecTest {
    @Property(seed = "1", tries = 300)
    void everyStateOfEveryShapeComesBack(@ForAll long seed, @ForAll @IntRange(min = 1, max = 80) int slots) {
        SplittableRandom random = new SplittableRandom(seed);
        int[] sizes = IntStream.range(0, slots)
                .map(slot -> 1 + random.nextInt(Integer.MAX_VALUE >> random.nextInt(31)))
                .toArray();
        int[] state = Arrays.stream(sizes)
                .map(size -> random.nextBoolean() ? size - 1 : random.nextInt(size))
                .toArray();
        Codec codec = Codec.packed(Shape.of(sizes));
        long[] codes = new long[codec.words() + 2];
        Arrays.fill(codes, -1);
        int[] decoded = new int[slots];

        codec.encode(state, codes, 1);
        codec.decode(codes, 1, decoded);

        assertThat(decoded).isEqualTo(state);
        assertThat(codes).startsWith(-1).endsWith(-1);
    }

    @Test
    void sixteenTilesFitOneWord() {
        assertThat(Codec.packed(Shape.permutation(16)).words()).isEqualTo(1);
        assertThat(Codec.packed(Shape.uniform(17, 16)).words()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 3})
    void aValueOutOfRangeCannotPassForAnotherState(int value) {
        assertThatThrownBy(() -> Codec.packed(Shape.of(3, 3)).encode(new int[] {value, 0}, new long[1], 0))
                .hasMessageContaining("slot 0");
    }
}
