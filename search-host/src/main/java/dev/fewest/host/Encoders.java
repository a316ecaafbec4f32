package dev.fewest.host;

import dev.fewest.api.Codec;
import dev.fewest.api.Encoder;
import dev.fewest.api.InputException;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Chooses the encoder of a run. A dropped-in encoder is used only when it is named. */
final class Encoders {
    /** The stock encoder that wraps {@link Codec#packed}, on which the host falls back. */
    private static final String BIT_PACKING = "bits";

    /** A codec, its encoder's name, and whether it is the puzzle's own. */
    record Bound(String name, Codec codec, boolean own) {}

    private Encoders() {}

    static Bound named(String name, Problem problem, Options options, Catalog catalog) {
        Optional<Encoder> own = problem.encoders().stream()
                .filter(encoder -> encoder.name().equals(name))
                .findFirst();
        if (own.isEmpty() && !catalog.has(Catalog.Kind.ENCODER, name)) {
            String names = Stream.concat(problem.encoders().stream(), catalog.encoders().stream())
                    .map(Encoder::name)
                    .collect(Collectors.joining(", "));
            throw new InputException("there is no encoder '" + name + "' for this problem: use one of " + names);
        }
        Codec codec = own.orElseGet(() -> catalog.encoder(name))
                .bind(problem, options)
                .orElseThrow(() ->
                        new Refusal("the encoder " + name + " cannot hold this problem's states; leave out --encoder"));
        return new Bound(name, codec, own.isPresent());
    }

    static Bound general(Problem problem, Options options) {
        for (Encoder encoder : problem.encoders()) {
            Optional<Codec> codec = encoder.bind(problem, options);
            if (codec.isPresent()) {
                return new Bound(encoder.name(), codec.get(), true);
            }
        }
        return new Bound(BIT_PACKING, Codec.packed(problem.rules().shape()), false);
    }

    static Optional<Bound> dense(Problem problem, Options options, Catalog catalog) {
        Optional<Bound> own = smallestDense(problem.encoders(), problem, options, true);
        return own.isPresent() ? own : smallestDense(catalog.stockEncoders(), problem, options, false);
    }

    private static Optional<Bound> smallestDense(
            List<Encoder> encoders, Problem problem, Options options, boolean own) {
        Bound best = null;
        long bestSize = Long.MAX_VALUE;
        for (Encoder encoder : encoders) {
            Codec codec = encoder.bind(problem, options).orElse(null);
            if (codec != null && codec.denseSize().orElse(Long.MAX_VALUE) < bestSize) {
                best = new Bound(encoder.name(), codec, own);
                bestSize = codec.denseSize().orElseThrow();
            }
        }
        return Optional.ofNullable(best);
    }
}
