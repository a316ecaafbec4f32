package dev.fewest.app;

import dev.fewest.api.InputException;
import dev.fewest.api.InstanceFile;
import dev.fewest.api.Moves;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import dev.fewest.api.Source;
import java.util.List;
import java.util.concurrent.CountDownLatch;

/** A puzzle that takes any text as a solved instance, so that tests can see just what was read. */
public final class Echo implements Puzzle {
    private static final Rules RULES = new Rules() {
        @Override
        public Shape shape() {
            return Shape.of(1);
        }

        @Override
        public void moves(int[] state, Moves out) {}
    };

    private static final Option WORDS = Option.file("words", "A file, whose text is added to the instance.");

    @Override
    public String name() {
        return "echo";
    }

    @Override
    public String description() {
        return "Solves 100% of instances.";
    }

    @Override
    public List<Option> options() {
        return List.of(
                Option.of("colour", "NAME", "100% of ${any} text.").withDefault("red"),
                Option.of("format", "NAME", "Named like a flag."),
                Option.of("moves", "N", "Named like a field."),
                WORDS);
    }

    @Override
    public Problem parse(Source source) {
        switch (source.text()) {
            case "!invalid" -> throw new InputException("that is no instance: write another");
            case "!throw" -> throw new IllegalStateException("a bug");
            case "!hang" -> hang();
            default -> {}
        }
        Source shown =
                source.withText(source.text() + source.options().contents(WORDS).orElse(""));
        return Problem.builder(this, shown, RULES).start(0).goal(0).build();
    }

    @Override
    public void split(InstanceFile file, Options options) {
        if (options.asMap().containsValue("!hang")) {
            hang();
        }
        Puzzle.super.split(file, options);
    }

    @Override
    public List<Source> examples() {
        return List.of(Source.of("it's $5", Options.of("format", "long")));
    }

    private static void hang() {
        try {
            new CountDownLatch(1).await();
        } catch (InterruptedException abandoned) {
            throw new IllegalStateException(abandoned);
        }
    }
}
