package dev.fewest.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CostScaleTest {
    @ParameterizedTest
    @CsvSource({"0, 120, 120", "2, 350, 3.5", "2, 12000, 120", "2, 0, 0", "2, -1, -1", "12, 1, 0.000000000001"})
    void goesBothWaysExactly(int decimals, long cost, String shown) {
        CostScale scale = CostScale.ofDecimals(decimals);
        assertThat(scale.print(cost)).isEqualTo(shown);
        assertThat(scale.toUser(cost)).isEqualTo(new BigDecimal(shown));
        assertThat(scale.toCost(new BigDecimal(shown).setScale(15))).hasValue(cost);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.125", "-0.01", "-2", "1e17", "1e999999999", "1e-999999999"})
    void noCostIsRounded(String value) {
        assertThat(CostScale.ofDecimals(2).toCost(new BigDecimal(value))).isEmpty();
    }
}
