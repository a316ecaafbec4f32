package dev.fewest.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.InstanceLines.Line;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class InstanceLinesTest implements InstanceFile {
    private final List<String> found = new ArrayList<>();
    private List<String> text = List.of();
    private int read;
    private int pausesAfter = -1;

    private InstanceLines linesOf(String file) {
        text = file.lines().toList();
        return new InstanceLines(this, "#|//");
    }

    @Test
    void aCommentEndsNoBlockAndABlankLineDoes() {
        InstanceLines lines = linesOf("\n a # one\n// two\nb\n \nc");
        assertThat(lines.next()).isEqualTo(new Line(2, "", "a", " a # one"));
        assertThat(lines.peek(5)).map(Line::text).containsExactly("b");
        assertThat(lines.nextInBlock().number()).isEqualTo(4);
        assertThat(lines.nextInBlock()).isNull();
        assertThat(lines.nextInBlock()).isNull();
        assertThat(lines.next().text()).isEqualTo("c");
        assertThat(lines.next()).isNull();
    }

    @Test
    void idsAndListsOfSeveralLines() {
        InstanceLines lines = linesOf("7: [1,\n2]\n8. R U\n[3\n1.5 2");
        for (Line line = lines.next(); line != null; line = lines.next()) {
            lines.found(lines.withRestOfList(line).withId());
        }
        assertThat(found).containsExactly("1 7 [1,\n2]", "3 8 R U", "4  [3", "5  1.5 2");
    }

    @Test
    void peekingDoesNotWaitForAPipe() {
        pausesAfter = 1;
        assertThat(linesOf("a\nb").peek(2)).map(Line::text).containsExactly("a");
    }

    @Override
    public String nextLine() {
        return read < text.size() ? text.get(read++) : null;
    }

    @Override
    public boolean isPaused() {
        return read == pausesAfter;
    }

    @Override
    public long lineNumber() {
        return read;
    }

    @Override
    public void found(long line, String instance) {
        found(line, "", instance);
    }

    @Override
    public void found(long line, String id, String instance) {
        found.add(line + " " + id + " " + instance);
    }

    @Override
    public void refuse(long line, String instance, String reason) {
        throw new InputException(reason);
    }
}
