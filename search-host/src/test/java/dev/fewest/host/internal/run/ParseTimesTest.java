package dev.fewest.host.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Problem;
import dev.fewest.host.Ladder;
import dev.fewest.host.Request;
import dev.fewest.host.internal.load.Plugins;
import dev.fewest.host.internal.table.TableStore;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ParseTimesTest {
    private static final Duration HOUR = Duration.ofHours(1);

    @Test
    void slowParsingUsesUpOnlyALimitThatCoversIt(@TempDir Path cache) {
        ParseTimes times = new ParseTimes();
        Supervisor host = new Supervisor(
                new Plugins(List.of(), List.of(), List.of()),
                new TableStore(cache, OptionalLong.empty()),
                times,
                1 << 20);
        Problem slow = Ladder.at(0);
        times.note(slow, HOUR.plusMinutes(1));
        Request covering = Request.defaults().withTimeoutFromParsing(HOUR);

        assertThat(reason(host, slow, covering)).isEqualTo("the time limit of 3600s was reached");
        assertThat(reason(host, slow.toBuilder(slow.rules(), "changed").build(), covering))
                .contains("time limit");
        assertThat(reason(host, slow, covering.withTimeout(HOUR))).isEmpty();
        assertThat(reason(host, Ladder.at(1), covering)).isEmpty();
    }

    private static String reason(Supervisor host, Problem problem, Request request) {
        Finished<Boolean> run = host.run("tool", problem, request, (prepared, context) -> {
            context.checkpoint();
            return true;
        });
        return run.ending().reason();
    }
}
