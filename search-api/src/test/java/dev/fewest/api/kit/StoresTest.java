package dev.fewest.api.kit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.limit.Budget;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The primitive collections against those of {@code java.util}. */
class StoresTest {
    private static Ledger unlimited() {
        return new Ledger((Budget) java.lang.reflect.Proxy.newProxyInstance(
                Budget.class.getClassLoader(), new Class<?>[] {Budget.class}, (proxy, method, arguments) -> null));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void aTableKeepsEveryEntryThroughItsSplitsAndThreadsReadItTogether(int words) {
        StateTable table = new StateTable(unlimited(), words, 2);
        Map<Long, Long> expected = new HashMap<>();
        Random random = new Random(words);
        long[] code = new long[words];
        for (long step = 0; step < 300_000; step++) {
            // Codes differ only in their last word, and zero is among them.
            code[words - 1] = step == 0 ? 0 : (long) random.nextInt(200_000) << 40;
            assertThat(table.add(code, 0)).isEqualTo(expected.put(code[words - 1], step) == null);
            long entry = table.find(code, 0);
            table.set(entry, 0, step);
            table.set(entry, 1, -step);
        }
        List<Long> listed = new ArrayList<>();
        table.forEach((codes, at) -> listed.add(codes[at + words - 1]));
        assertThat(listed).hasSize(expected.size());
        Map<Long, Long> found = new ConcurrentHashMap<>();
        listed.parallelStream().forEach(key -> {
            long[] wanted = new long[words];
            wanted[words - 1] = key;
            table.prefetch(wanted, 1);
            long entry = table.find(wanted, 0);
            found.put(key, table.get(entry, 0) == -table.get(entry, 1) ? table.get(entry, 0) : -1);
        });
        assertThat(found.equals(expected)).isTrue();
    }

    @Property(seed = "1", tries = 4)
    void aStackGivesItsCodesBackAcrossPages(@ForAll @IntRange(min = 1, max = 4) int words) {
        Random random = new Random(words);
        WordList stack = new WordList(unlimited());
        Deque<long[]> expected = new ArrayDeque<>();
        long[] code = new long[words];
        for (int step = 0; step < 60_000; step++) {
            boolean rising = step / 15_000 % 2 == 0;
            if (expected.isEmpty() || random.nextInt(4) < (rising ? 3 : 1)) {
                expected.push(random.longs(words).toArray());
                stack.add(expected.element(), 0, words);
            } else {
                stack.pop(code);
                assertThat(code).isEqualTo(expected.pop());
            }
            assertThat(stack.isEmpty()).isEqualTo(expected.isEmpty());
        }
    }

    @Property(seed = "1", tries = 6)
    void anOpenListGivesTheLowestPriorityThenTheHighestCost(@ForAll long seed) {
        Random random = new Random(seed);
        OpenList open = new OpenList(unlimited(), 2);
        Queue<long[]> expected = new PriorityQueue<>(
                Comparator.<long[]>comparingLong(entry -> entry[0]).thenComparingLong(entry -> -entry[1]));
        long[] code = new long[2];
        for (int step = 0; step < 6000 || !expected.isEmpty(); step++) {
            if (step < 6000 && (expected.isEmpty() || random.nextInt(3) > 0)) {
                long priority = random.nextInt(40) * 40 - 80;
                long[] entry = {priority, random.nextInt(400)};
                expected.add(entry);
                open.push(priority, entry[1], entry, 0);
            } else {
                long[] next = expected.remove();
                assertThat(new long[] {open.topPriority(), open.pop(code)})
                        .isEqualTo(next)
                        .isEqualTo(code);
            }
        }
        assertThat(open.isEmpty()).isTrue();
    }
}
