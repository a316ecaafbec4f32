package dev.fewest.app.output;

import dev.fewest.api.Picture;
import dev.fewest.api.Picture.Figure;
import dev.fewest.api.Problem;
import dev.fewest.api.declared.DeclaredRules;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Marks what a move changed, by comparing the drawing of a state with that of the one before. */
public final class Changes {
    private static final Pattern WORD = Pattern.compile("\\S+");
    private static final double RIM = 0.08;
    private static final int RIM_COLOUR = 0xE11D48;

    private Changes() {}

    /** Declared rules are drawn as rows of values, in which a change is hard to see. */
    public static boolean areMarked(Problem problem) {
        return problem.rules() instanceof DeclaredRules;
    }

    /** The line, with a star after each word that differs; one that has gained or lost words is left alone. */
    public static Text marked(String before, String line) {
        List<MatchResult> earlier = WORD.matcher(before).results().toList();
        List<MatchResult> words = WORD.matcher(line).results().toList();
        Text text = Text.of("");
        int done = 0;
        for (int at = 0; words.size() == earlier.size() && at < words.size(); at++) {
            MatchResult word = words.get(at);
            if (!word.group().equals(earlier.get(at).group())) {
                text.add(line.substring(done, word.start())).add(Tone.DOUBTFUL, word.group() + "*");
                done = word.end() + (line.startsWith("  ", word.end()) ? 1 : 0);
            }
        }
        return text.add(line.substring(done));
    }

    /** The picture, with a rim round each figure whose place had another label or colour. */
    public static Picture marked(Picture before, Picture picture) {
        Set<List<Object>> earlier = new HashSet<>();
        before.figures().forEach(figure -> earlier.add(look(figure)));
        Picture.Builder marked = Picture.builder(picture.width(), picture.height());
        picture.links().forEach(marked::link);
        for (Figure figure : picture.figures()) {
            if (!earlier.contains(look(figure))) {
                String id = "rim of " + figure.id();
                double x = figure.x() - RIM;
                double y = figure.y() - RIM;
                double width = figure.width() + 2 * RIM;
                double height = figure.height() + 2 * RIM;
                Figure rim = figure.form() == Picture.Form.PILL
                        ? Figure.pill(id, x, y, width, height)
                        : Figure.box(id, x, y, width, height);
                marked.add(rim.coloured(RIM_COLOUR));
            }
            marked.add(figure);
        }
        return marked.build();
    }

    private static List<Object> look(Figure figure) {
        return List.of(figure.x(), figure.y(), figure.label(), figure.colour());
    }
}
