package dev.fewest.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.api.limit.StopReason;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Answers that are not known to be optimal, and tools' own work. */
class OfferTest {
    private static final Fewest FEWEST = Fewest.create();
    private static final Problem TWO_UP = Ladder.at(3);
    private static final Outcome DIRECT = Outcome.solved(0, 0);
    private static final Outcome ROUNDABOUT = Outcome.solved(1, 0, 0, 0);
    private static final Option WEIGHT = Option.decimal("weight", "W", "", 1, 9).withDefault("2");

    private static final class Weighted implements SearchEngine {
        @Override
        public String name() {
            return "weighted";
        }

        @Override
        public List<Option> options() {
            return List.of(WEIGHT);
        }

        @Override
        public boolean isOptimal() {
            return false;
        }

        @Override
        public double factor(Options options) {
            return options.decimal(WEIGHT);
        }

        @Override
        public Outcome search(Problem problem, SearchContext context) {
            return DIRECT;
        }
    }

    private static Result afterOffering(Outcome offer, Function<SearchContext, Outcome> rest) {
        return FEWEST.solve(
                TWO_UP,
                Scripted.request((problem, context) -> {
                            context.offer(offer);
                            return rest.apply(context);
                        })
                        .withMaxExpanded(0));
    }

    @Test
    void aStoppedSearchGivesItsCheapestOfferWithItsBound() {
        Result result = afterOffering(DIRECT, context -> {
            context.offer(ROUNDABOUT);
            context.lowerBound(1);
            context.meter().expand();
            return DIRECT;
        });

        assertThat(result.status()).isEqualTo(Status.SOLVED);
        assertThat(result.solution().orElseThrow().moves()).containsExactly("up", "up");
        assertThat(result.isOptimal()).isFalse();
        assertThat(result.factor()).isEmpty();
        assertThat(result.lowerBound()).hasValue(1);
        assertThat(result.stopReason()).contains(StopReason.EXPANSIONS);
    }

    @Test
    void givingUpKeepsTheOfferAndFinishingBettersIt() {
        Result tired = afterOffering(ROUNDABOUT, context -> Outcome.stopped("tired", 2));

        assertThat(tired.distance()).hasValue(4);
        assertThat(tired.isOptimal()).isFalse();
        assertThat(tired.lowerBound()).hasValue(2);
        assertThat(afterOffering(ROUNDABOUT, context -> DIRECT).isOptimal()).isTrue();
    }

    @Test
    void anOfferIsReplayedAndRefutesLaterClaims() {
        assertThat(afterOffering(Outcome.solved(0), context -> DIRECT).falseClaim())
                .contains(Claim.PATH);
        assertThat(afterOffering(DIRECT, context -> ROUNDABOUT).falseClaim()).contains(Claim.OPTIMAL);
        assertThat(afterOffering(DIRECT, context -> Outcome.stopped("", 3)).falseClaim())
                .contains(Claim.LOWER_BOUND);
        assertThat(afterOffering(DIRECT, context -> Outcome.unsolvable("")).falseClaim())
                .contains(Claim.UNSOLVABLE);
    }

    @Test
    void optimalityFollowsTheOptionsWhichTheResultRecords() {
        Request weighted = Request.defaults().withEngine(new Weighted());
        Result byDefault = FEWEST.solve(TWO_UP, weighted);

        assertThat(byDefault.isOptimal()).isFalse();
        assertThat(byDefault.factor()).hasValue(2);
        assertThat(byDefault.work().engineOptions()).isEqualTo(Map.of("weight", "2"));
        assertThat(FEWEST.solve(TWO_UP, weighted.withOptions(Options.of("weight", "1.0")))
                        .isOptimal())
                .isTrue();
        assertThat(FEWEST.solve(TWO_UP, weighted.withOptions(Options.of("weight", "0.5")))
                        .status())
                .isEqualTo(Status.INVALID);
    }

    @Test
    void aToolsWorkGivesItsValueOrWhatStoppedIt() {
        Completion<Integer> done = FEWEST.run("tool", TWO_UP, Request.defaults(), (problem, context) -> {
            context.reserve(700);
            context.release(600);
            context.reserve(100);
            return problem.start()[0];
        });
        Completion<Integer> stopped = FEWEST.withMaxMemory(10)
                .run("tool", TWO_UP, Request.defaults(), (problem, context) -> {
                    context.reserve(11);
                    return 0;
                });

        assertThat(done.value()).contains(3);
        assertThat(done.failure()).isEmpty();
        assertThat(done.work().peakMemory()).isEqualTo(700);
        assertThat(stopped.value()).isEmpty();
        assertThat(stopped.failure()).contains(Status.LIMIT);
        assertThat(stopped.stopReason()).contains(StopReason.MEMORY);
    }
}
