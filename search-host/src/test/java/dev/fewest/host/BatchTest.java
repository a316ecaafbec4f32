package dev.fewest.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BatchTest {
    private final List<Integer> results = new ArrayList<>();

    @Test
    void resultsComeInTheOrderOfSubmissionThoughJobsEndInAnother() {
        CompletableFuture<Integer> first = new CompletableFuture<>();
        try (Batch<Integer> batch = new Batch<>(3, results::add)) {
            batch.submit(first::join);
            batch.submit(() -> first.complete(0) ? 1 : -1);
            IntStream.range(2, 5000).forEach(job -> batch.submit(() -> job));
        }

        assertThat(results).isEqualTo(IntStream.range(0, 5000).boxed().toList());
    }

    @Test
    void aResultIsHandedOnBeforeTheBatchEnds() {
        CompletableFuture<Integer> delivered = new CompletableFuture<>();
        try (Batch<Integer> batch = new Batch<>(2, delivered::complete)) {
            batch.submit(() -> 7);

            assertThat(delivered.join()).isEqualTo(7);
        }
    }

    @Test
    void aFailingJobEndsTheBatchAfterTheResultsBeforeIt() {
        assertThatThrownBy(() -> {
                    try (Batch<Integer> batch = new Batch<>(2, results::add)) {
                        IntStream.range(0, 5000).forEach(job -> batch.submit(() -> job + 0 / (job - 3)));
                    }
                })
                .isInstanceOf(ArithmeticException.class);

        assertThat(results).containsExactly(0, 1, 2);
    }

    @Test
    void aBatchThatFailedTakesNoMoreJobs() {
        Batch<Integer> batch = new Batch<>(1, result -> {
            throw new ArithmeticException();
        });
        batch.submit(() -> 1);

        assertThatThrownBy(batch::close).isInstanceOf(ArithmeticException.class);
        assertThatThrownBy(() -> batch.submit(() -> 2)).isInstanceOf(IllegalStateException.class);
    }
}
