package dev.fewest.api;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The encoding half of {@link PackedCodec}, made for one shape, which the JIT compiler turns into straight code. */
interface Packer {
    /** A shape with more segments than this is left to the general loop. */
    int MOST_SEGMENTS = 8;

    /** Returns false, having written no sense, if a value is out of range. */
    boolean pack(int[] state, long[] codes, int offset);

    /** A packer for the segments, or null where class files cannot be read. */
    static @Nullable Packer of(List<Segment> segments) {
        try (InputStream classFile = Packer.class.getResourceAsStream("PackerTemplate.class")) {
            return classFile == null
                    ? null
                    : (Packer) MethodHandles.lookup()
                            .defineHiddenClassWithClassData(classFile.readAllBytes(), segments, true)
                            .lookupClass()
                            .getDeclaredConstructor()
                            .newInstance();
        } catch (IOException | ReflectiveOperationException e) {
            return null;
        }
    }

    /** Neighbouring slots of one size in one word. It is a record since the compiler trusts those fields not to change. */
    record Segment(int first, int slots, int size, int bits, int word, int shift) {}
}
