package dev.fewest.host.forbid;

import dev.fewest.api.Codec;
import dev.fewest.api.Encoder;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.host.internal.run.StepperlessCodec;
import java.util.Optional;

/** A puzzle's own encoder, bound to the whole problem that it knows, whose states include all of the smaller one's. */
record CodesOnly(Encoder encoder, Problem whole) implements Encoder {
    @Override
    public String name() {
        return encoder.name();
    }

    @Override
    public Optional<Codec> bind(Problem problem, Options options) {
        return encoder.bind(whole.toBuilder().start(problem.start()).build(), options)
                .map(StepperlessCodec::new);
    }
}
