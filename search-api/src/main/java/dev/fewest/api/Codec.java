package dev.fewest.api;

import dev.fewest.api.declared.DeclaredRules;
import java.util.Optional;
import java.util.OptionalLong;

/** An encoder bound to one problem. It is exact: different states never share a code. Threads share it. */
public interface Codec {
    /** Packs each slot into as few bits as its range needs. It takes any shape. */
    static Codec packed(Shape shape) {
        return new PackedCodec(shape, null);
    }

    /** As {@link #packed(Shape)}, with a stepper if the rules are declared and a code is one word. */
    static Codec packed(Rules rules) {
        return new PackedCodec(rules.shape(), rules instanceof DeclaredRules declared ? declared : null);
    }

    /** How many words a code takes. */
    int words();

    /** Overwrites {@link #words()} words of {@code codes}, from {@code offset}, with the state's code. */
    void encode(int[] state, long[] codes, int offset);

    /** Fills {@code state} from the code at {@code offset}. */
    void decode(long[] codes, int offset, int[] state);

    /** Present if the codec is dense: a code is one word, from 0 to one less than this, and can index an array. */
    default OptionalLong denseSize() {
        return OptionalLong.empty();
    }

    /** A new stepper, for one thread, if codes are one word and moves can be made without decoding. */
    default Optional<Stepper> stepper() {
        return Optional.empty();
    }
}
