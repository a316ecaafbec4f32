package dev.fewest.sokoban;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A paragraph of the text between levels, which may hold a title. */
final class Notes {
    private static final Pattern DECORATION = Pattern.compile("^[\\s\\h;#:/=*-]++|(?<![\\s\\h#=*-])[\\s\\h#=*-]++$");
    private static final Pattern TITLE = Pattern.compile("(?i)(?:title|name)\\h*:\\h*(.+)");
    private static final Pattern NUMBER = Pattern.compile("(?i)(?:level|maze|puzzle)?[\\h:#]*+\\d+");
    private static final Pattern OTHER_FIELD = Pattern.compile("(?i)(?:title|name|author|comment|copyright|collection"
            + "|set|date|difficulty|description|e-?mail|homepage|url|https?|solution|moves|pushes)\\b[^:]{0,20}:.*"
            + "|solution\\b.*|[lurd]{8,}+");

    private final List<String> lines = new ArrayList<>();
    private boolean inComment;

    void add(String line) {
        String text = DECORATION.matcher(line).replaceAll("");
        if (line.matches("(?i)comment(?::|[-_ ]?end:?)")) {
            inComment = line.equalsIgnoreCase("comment:");
        } else if (!inComment && text.codePoints().anyMatch(Character::isLetterOrDigit)) {
            lines.add(text);
        }
    }

    /** Whether it is between {@code Comment:} and {@code Comment-End:}, where a blank line does not end it. */
    boolean isInComment() {
        return inComment;
    }

    /** The value of a line such as {@code Title: Corners}. */
    Optional<String> statedTitle() {
        return lines.stream()
                .map(TITLE::matcher)
                .filter(Matcher::matches)
                .map(field -> field.group(1))
                .findFirst();
    }

    /** The stated title, else a level's number, else the line that is nearest to the level. */
    Optional<String> title(boolean aboveLevel) {
        List<String> plain = lines.stream()
                .filter(line -> !OTHER_FIELD.matcher(line).matches())
                .toList();
        return statedTitle()
                .or(() -> plain.stream().filter(NUMBER.asMatchPredicate()).findFirst())
                .or(() -> plain.stream()
                        .skip(aboveLevel ? Math.max(0, plain.size() - 1) : 0)
                        .findFirst())
                .map(title -> title.replaceFirst("^(['\"])(.+)\\1$", "$2"));
    }

    boolean isProse() {
        return lines.size() > 2 && statedTitle().isEmpty();
    }
}
