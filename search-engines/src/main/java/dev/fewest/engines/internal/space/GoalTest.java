package dev.fewest.engines.internal.space;

import dev.fewest.api.Codec;
import dev.fewest.api.Problem;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tests codes for being goals, without decoding them where there is one goal. For one thread. */
public final class GoalTest implements CodeTest {
    private final Problem problem;
    private final Codec codec;
    private final long @Nullable [] onlyGoal;
    private final int[] state;

    public GoalTest(Problem problem, Codec codec) {
        this.problem = problem;
        this.codec = codec;
        List<int[]> goals = problem.goals().orElse(List.of());
        onlyGoal = goals.size() == 1 ? Expander.encode(codec, goals.get(0)) : null;
        state = new int[problem.rules().shape().slots()];
    }

    /** The goal's code, if there is just one goal. */
    public Optional<long[]> onlyGoal() {
        return Optional.ofNullable(onlyGoal);
    }

    @Override
    public boolean test(long[] codes, int at) {
        if (onlyGoal != null) {
            return codes[at] == onlyGoal[0]
                    && Arrays.equals(onlyGoal, 0, onlyGoal.length, codes, at, at + onlyGoal.length);
        }
        codec.decode(codes, at, state);
        return problem.isGoal(state);
    }
}
