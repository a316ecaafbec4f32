package dev.fewest.psvn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fewest.api.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DamagedFilesTest {
    private static final String GOOD = """
            DOMAIN colour 3 red green blue
            4 colour colour 3 3N
            X Y - - => Y X - - LABEL swap
            X X 0 - => Z - 1 - LABEL paint COST 5
            red - 1 *2 => blue - 2 3
            GOAL blue green 2 3
            GOAL red red 1 1
            """;
    private static final List<String> STRANGERS =
            List.of("0", "1", "7", "-1", "2.5", "99999999999", "-", "--", "*", "=>", "gren", "what", "GOAL", "COST");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            2 2 2~0 => 1 1~GOAL 1 1            | rules:2: '=>' comes after only 1 values
            2 2 2~0 0 0 => 1 1~GOAL 1 1        | rules:2: '0' stands where => should
            1 2~0=>1~GOAL 1                    | rules:2: '0=>1' is no value
            1 2~0 => 1 COST 1.5~GOAL 1         | rules:2: '1.5' cannot be a cost
            1 2~0 => 1 COST 2 LABEL a~GOAL 1   | rules:2: 'LABEL' is out of place
            1 2~0 => 1~GOAL *1                 | rules:3: '*1' cannot stand in a goal
            1 2~0 => 1                         | rules:2: the file ends with no 'GOAL'
            1~colour~GOAL red                  | rules:2: 'colour' cannot be the domain
            DOMAIN c 2 a A                     | rules:1: 'A' cannot be value 2
            Set CORNERS 8 3                    | rules:1: 'Set' cannot begin a PSVN file
            DOMAIN c 2 * o~1 c~* => o~GOAL o   | rules:3: '*' is a value of the domain 'c'
            4097 2                             | rules:1: '4097' cannot be the number of positions
            1 65537                            | rules:1: '65537' cannot be the domain
            2 999 999~- - => X Y~GOAL 0 0      | rules:2: the rule 'rule_1' branches past the limit of 65536
            1 60000~0 => X~1 => X~2 => X~GOAL 0 | rules:4: the rule 'rule_3' takes the file past the limit of 131072
            """)
    void anErrorNamesTheLineAndTheToken(String file, String message) {
        assertThatThrownBy(() -> Psvn.problem(file, "0"))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            red - 1 | rde - 1  | 5: 'rde' is no value of position 1   | write red
            blue -  | bleu -   | 5: 'bleu' is no value of position 1  | write blue
            - 2 3   | - 3 3    | 5: '3' is no value of position 3     | one of 0 to 2
            X X 0   | X X 00   | 4: '00' is no value of position 3    | one of 0 to 2
            X X 0   | X X O    | 4: 'O' is no value of position 3     | '?O' if it is a variable
            red red | red pink | 7: 'pink' is no value of position 2  | one of red green blue
            Z - 1   | Z - \\1 | 4: '\\1' has the backslash           | 2011
            Z - 1   | Z - X    | 4: 'X' has another domain            | rename it
            """)
    void aLikelySlipIsRefused(String right, String typed, String start, String words) {
        assertThatThrownBy(() -> meaning(GOOD.replace(right, typed)))
                .hasMessageStartingWith("rules:" + start)
                .hasMessageContaining(words);
    }

    @Test
    void aMarkMakesAnyNameAVariable() {
        assertThat(meaning(GOOD.replace("Z", "?bleu"))).isEqualTo(meaning(GOOD));
    }

    /** With one token dropped, doubled or replaced, a file is refused at a line or means something else. */
    @Test
    void noTokenIsIgnored() {
        List<Object> meant = meaning(GOOD);
        List<String> tokens = List.of(GOOD.split("\\s+"));
        Random random = new Random(1);
        for (int slip = 0; slip < 3000; slip++) {
            List<String> slipped = new ArrayList<>(tokens);
            int at = random.nextInt(tokens.size());
            switch (slip % 3) {
                case 0 -> slipped.remove(at);
                case 1 -> slipped.add(at, tokens.get(at));
                default -> slipped.set(at, STRANGERS.get(random.nextInt(STRANGERS.size())));
            }
            String damaged = String.join(" ", slipped);
            // A variable on the right alone branches alike under any name.
            boolean same =
                    slipped.equals(tokens) || (slip % 3 == 2 && tokens.get(at).equals("Z"));
            try {
                assertThat(!meaning(damaged).equals(meant) || same).as(damaged).isTrue();
            } catch (InputException refused) {
                assertThat(refused.getMessage()).as(damaged).matches("rules:1: .+: .+");
            }
        }
    }

    private static List<Object> meaning(String text) {
        PsvnFile file = new PsvnFile("rules", text);
        Typos.refuseAny(file);
        Translation translation = new Translation(file);
        return List.of(translation.rules(true, state -> ""), translation.goals());
    }
}
