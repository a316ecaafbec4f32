package dev.fewest.host.internal.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableFolderTest {
    @ParameterizedTest
    @CsvSource({
        "FEWEST_CACHE, /c, Linux, /c",
        "FEWEST_CACHE, '', Linux, /h/.cache/fewest",
        "XDG_CACHE_HOME, /x, Linux, /x/fewest",
        "XDG_CACHE_HOME, relative, Linux, /h/.cache/fewest",
        "OTHER, /x, Mac OS X, /h/Library/Caches/fewest",
        "LOCALAPPDATA, /l, Windows 11, /l/fewest"
    })
    void theDefaultFolderFollowsThePlatform(String variable, String value, String system, Path expected) {
        assertThat(TableFolder.defaultPath(Map.of("HOME", "/h", variable, value), system))
                .isEqualTo(expected);
    }
}
