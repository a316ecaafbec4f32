package dev.fewest.tables.internal.derive;

import dev.fewest.api.Derivation.Packer;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Makes a class for the bit packing of one shape, which the JIT compiler turns into straight code. */
final class Packers {
    /** A shape with more segments than this is left to the general loop. */
    private static final int MOST_SEGMENTS = 8;

    /** Neighbouring slots of one size in one word. It is a record since the compiler trusts those fields not to change. */
    record Segment(int first, int slots, int size, int bits, int word, int shift) {}

    private Packers() {}

    /** Empty if the shape is too varied, or class files cannot be read. */
    static Optional<Packer> of(int[] sizes, int[] shifts, int[] wordEnds) {
        List<Segment> segments = new ArrayList<>();
        for (int word = 0, slot = 0; word < wordEnds.length; word++) {
            for (int first = slot; first < wordEnds[word]; first = slot) {
                while (slot < wordEnds[word] && sizes[slot] == sizes[first]) {
                    slot++;
                }
                int bits = Integer.SIZE - Integer.numberOfLeadingZeros(sizes[first] - 1);
                segments.add(new Segment(first, slot - first, sizes[first], bits, word, shifts[first]));
            }
        }
        try (InputStream classFile = Packers.class.getResourceAsStream("PackerTemplate.class")) {
            if (classFile == null || segments.size() > MOST_SEGMENTS) {
                return Optional.empty();
            }
            Class<?> copy = MethodHandles.lookup()
                    .defineHiddenClassWithClassData(classFile.readAllBytes(), List.copyOf(segments), true)
                    .lookupClass();
            return Optional.of((Packer) copy.getDeclaredConstructor().newInstance());
        } catch (IOException | ReflectiveOperationException e) {
            return Optional.empty();
        }
    }
}
