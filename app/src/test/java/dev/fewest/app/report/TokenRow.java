package dev.fewest.app.report;

import dev.fewest.api.Picture;
import dev.fewest.api.Picture.Figure;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Shape;
import dev.fewest.api.Source;
import dev.fewest.api.declared.DeclaredRules;
import java.util.List;

/** A token that goes left along a row too wide for a phone, drawn with captions, a key and a goal of its own. */
final class TokenRow implements Puzzle {
    private static final int SLOTS = 20;

    @Override
    public String name() {
        return "tokens";
    }

    @Override
    public List<Source> examples() {
        return List.of(Source.of("3"));
    }

    @Override
    public Problem parse(Source source) {
        Picture goal = Picture.builder(4, 1)
                .add(Figure.box("goal", 0, 0, 4, 1).labelled("first slot"))
                .build();
        DeclaredRules.Builder rules = DeclaredRules.builder(Shape.of(SLOTS));
        for (int slot = 1; slot < SLOTS; slot++) {
            rules.move("back").when(0, slot).set(0, slot - 1);
        }
        return Problem.builder(this, source, rules.build())
                .start(source.numbers(0, SLOTS - 1))
                .goal(state -> state[0] == 0)
                .picture(state -> draw(state[0]).goal(goal).build())
                .build();
    }

    private static Picture.Builder draw(int token) {
        Picture.Builder picture =
                Picture.builder(2 * SLOTS, 2).key(0xFF0000, "the token").key("Slots count from 0.");
        for (int slot = 0; slot < SLOTS; slot++) {
            picture.add(Figure.text("name " + slot, 2 * slot, 0, 2, 0.7, "slot " + slot));
        }
        return picture.add(Figure.box("token", 2 * token, 1, 2, 1).coloured(0xFF0000));
    }
}
