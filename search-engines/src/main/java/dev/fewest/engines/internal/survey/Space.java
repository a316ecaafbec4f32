package dev.fewest.engines.internal.survey;

import dev.fewest.api.Codec;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.engines.internal.space.Expander;

/** What a sweep runs over: a problem's moves in one direction, on the codes of one codec. */
public record Space(Problem problem, Codec codec, boolean backward, SearchContext context) {
    public Expander newExpander() {
        return backward ? Expander.backward(problem, codec) : Expander.forward(problem, codec);
    }

    public int words() {
        return codec.words();
    }

    public int[] decode(long[] codes, int at) {
        return Expander.decode(problem, codec, codes, at);
    }
}
