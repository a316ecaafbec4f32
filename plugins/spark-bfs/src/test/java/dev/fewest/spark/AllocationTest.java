package dev.fewest.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Options;
import org.apache.spark.SparkConf;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AllocationTest {
    private static final String TIMEOUT = "spark.dynamicAllocation.cachedExecutorIdleTimeout";

    private static SparkConf dynamic(String settings) {
        SparkConf conf = new SparkConf(false).set("spark.dynamicAllocation.enabled", "true");
        SparkOptions.settings(Options.of("master", "spark://127.0.0.1:7077").with("spark-conf", settings))
                .forEach(conf::set);
        return conf;
    }

    @ParameterizedTest
    @CsvSource({
        "spark.dynamicAllocation.enabled=false, 4",
        "'', 200",
        "spark.executor.cores=8, 200",
        "spark.dynamicAllocation.maxExecutors=10 spark.executor.cores=4, 80",
        "spark.dynamicAllocation.maxExecutors=10 spark.executor.cores=4 spark.cores.max=16, 32",
        "spark.dynamicAllocation.maxExecutors=100000, 2000"
    })
    void partitionsFollowTheCoresThatMayCome(String settings, int partitions) {
        assertThat(Allocation.partitions(dynamic(settings), 2)).isEqualTo(partitions);
    }

    @Test
    void executorsWithLayersMayGoOnlyIfThereIsACheckpointFolder() {
        SparkConf without = dynamic(TIMEOUT + "=1s");
        SparkConf with = dynamic(TIMEOUT + "=1s spark.checkpoint.dir=shared");
        Allocation.protectLayers(without);
        Allocation.protectLayers(with);
        assertThat(without.contains(TIMEOUT)).isFalse();
        assertThat(with.get(TIMEOUT)).isEqualTo("1s");
    }
}
