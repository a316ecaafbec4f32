package dev.fewest.tables;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Codec;
import dev.fewest.api.Moves;
import dev.fewest.api.Shape;
import dev.fewest.api.Stepper;
import dev.fewest.api.declared.Condition;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.tables.internal.derive.RuleAnalysis;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class MoveIndexTest {
    /** The last slot is too large for masks. */
    private static final Shape SHAPE = Shape.of(2, 3, 3, 4, 3, 2000);

    @Test
    void theIndexAndTheStepperListWhatThePlainRulesDo() {
        Random random = new Random(1);
        int legal = 0;
        for (int count : new int[] {0, 1, 64, 65, 128, 700}) {
            DeclaredRules rules = randomRules(count, random);
            Codec codec = Codec.packed(rules);
            Stepper stepper = codec.stepper().orElseThrow();
            Moves plain = new Moves(rules);
            Moves indexed = new Moves(RuleAnalysis.of(rules).index());
            long[] codes = new long[count];
            int[] ids = new int[count];
            long[] code = new long[1];
            for (int trial = 0; trial < 50; trial++) {
                int[] state = random.ints(SHAPE.slots(), 0, 3).toArray();
                state[0] %= 2;
                codec.encode(state, code, 0);
                assertThat(stepper.step(code[0], codes, ids))
                        .isEqualTo(plain.from(state).size())
                        .isEqualTo(indexed.from(state).size());
                for (int at = 0; at < plain.size(); at++, legal++) {
                    codec.encode(plain.state(at), code, 0);
                    assertThat(new long[] {indexed.move(at), ids[at], codes[at]})
                            .isEqualTo(new long[] {plain.move(at), plain.move(at), code[0]});
                    assertThat(Arrays.equals(indexed.state(at), plain.state(at)))
                            .isTrue();
                }
            }
        }
        assertThat(legal).isGreaterThan(1000);
    }

    private static DeclaredRules randomRules(int count, Random random) {
        DeclaredRules.Builder rules = DeclaredRules.builder(SHAPE);
        for (int id = 0; id < count; id++) {
            var move = rules.move("m").set(random.nextInt(SHAPE.slots()), random.nextInt(2));
            for (int tests = random.nextInt(5); tests > 0; tests--) {
                int slot = random.nextInt(SHAPE.slots());
                move.when(
                        switch (random.nextInt(3)) {
                            case 0 -> Condition.is(slot, random.nextInt(2));
                            case 1 -> Condition.isNot(slot, random.nextInt(2));
                            default -> Condition.same(slot, random.nextInt(SHAPE.slots()));
                        });
            }
        }
        return rules.build();
    }
}
