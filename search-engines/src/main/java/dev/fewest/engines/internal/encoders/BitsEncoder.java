package dev.fewest.engines.internal.encoders;

import com.google.auto.service.AutoService;
import dev.fewest.api.Codec;
import dev.fewest.api.Encoder;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import java.util.Optional;

/** {@code bits}: each slot in as few bits as its range needs, in as many words as that takes. */
@AutoService(Encoder.class)
public final class BitsEncoder implements Encoder {
    @Override
    public String name() {
        return "bits";
    }

    @Override
    public String description() {
        return "Packs each slot into bits; takes states of any width.";
    }

    @Override
    public Optional<Codec> bind(Problem problem, Options options) {
        return Optional.of(Codec.packed(problem.rules()));
    }
}
