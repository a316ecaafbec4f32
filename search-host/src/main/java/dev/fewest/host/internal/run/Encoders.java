package dev.fewest.host.internal.run;

import dev.fewest.api.Codec;
import dev.fewest.api.Encoder;
import dev.fewest.api.InputException;
import dev.fewest.api.Problem;
import dev.fewest.host.Request;
import dev.fewest.host.internal.load.Plugins;
import dev.fewest.host.internal.text.OptionTypes;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Chooses the encoder of a run. A dropped-in encoder is used only when it is named. */
record Encoders(Problem problem, Request request, Plugins plugins) {
    /** The stock encoder that wraps {@link Codec#packed}, on which the host falls back. */
    private static final String BIT_PACKING = "bits";

    /** A codec, its encoder's name, and whether it is the puzzle's own. */
    record Bound(String name, Codec codec, boolean own) {}

    Optional<Bound> named() {
        if (request.encoder().isEmpty()) {
            return Optional.empty();
        }
        String name = request.encoder().get();
        Optional<Encoder> own = problem.encoders().stream()
                .filter(encoder -> encoder.name().equals(name))
                .findFirst();
        Encoder encoder = own.or(() -> plugins.find(Encoder.class, name)).orElseThrow(() -> unknown(name));
        OptionTypes.check(encoder.options(), request.options());
        Codec codec = encoder.bind(problem, request.options())
                .orElseThrow(() -> EarlyEnd.unsupported(
                        "the encoder " + name + " cannot hold this problem's states; choose another"));
        boolean unaware = !problem.changes().isEmpty() && Plugins.isDroppedIn(encoder) && own.isEmpty();
        return Optional.of(new Bound(name, unaware ? new StepperlessCodec(codec) : codec, own.isPresent()));
    }

    Bound preferred() {
        return named().orElseGet(this::general);
    }

    Optional<Bound> preferredDense() {
        return named().or(this::dense).filter(bound -> bound.codec().denseSize().isPresent());
    }

    private Bound general() {
        for (Encoder encoder : problem.encoders()) {
            Optional<Codec> codec = encoder.bind(problem, request.options());
            if (codec.isPresent()) {
                return new Bound(encoder.name(), codec.get(), true);
            }
        }
        return new Bound(BIT_PACKING, Codec.packed(problem.rules()), false);
    }

    private Optional<Bound> dense() {
        Optional<Bound> own = smallestDense(problem.encoders(), true);
        return own.isPresent() ? own : smallestDense(plugins.stock(Encoder.class), false);
    }

    private Optional<Bound> smallestDense(List<Encoder> encoders, boolean own) {
        Bound best = null;
        long bestSize = Long.MAX_VALUE;
        for (Encoder encoder : encoders) {
            Codec codec = encoder.bind(problem, request.options()).orElse(null);
            if (codec != null && codec.denseSize().orElse(Long.MAX_VALUE) < bestSize) {
                best = new Bound(encoder.name(), codec, own);
                bestSize = codec.denseSize().orElseThrow();
            }
        }
        return Optional.ofNullable(best);
    }

    private InputException unknown(String name) {
        String names = Stream.concat(problem.encoders().stream(), plugins.usable(Encoder.class).stream())
                .map(Encoder::name)
                .collect(Collectors.joining(", "));
        return new InputException("there is no encoder '" + name + "' for this problem: use one of " + names);
    }
}
