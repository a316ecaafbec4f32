package dev.fewest.sliding;

import dev.fewest.api.InputException;
import dev.fewest.api.Options;
import dev.fewest.api.Source;

/** A board and its goal, with the size and the goal settled between the text and the options. */
final class Instance {
    private final SlidingRules rules;
    private final int[] board;
    private final int[] goal;

    private Instance(SlidingRules rules, int[] board, int[] goal) {
        this.rules = rules;
        this.board = board;
        this.goal = goal;
    }

    static Instance read(Source source) {
        int[] board = tiles(source.text());
        int rows = source.text().split("/", -1).length;
        int side = (int) Math.sqrt(board.length);
        SlidingRules rules = rows > 1
                ? new SlidingRules(rows, board.length / rows)
                : size(source.options(), new SlidingRules(side, side));
        if (!rules.shape().contains(board)) {
            throw new InputException(
                    "a " + rules + " board holds each tile from 0 to " + (rules.cells() - 1) + " once");
        }
        return new Instance(rules, board, goal(source.options(), rules));
    }

    /** The goal that the options describe, as an instance. */
    static Instance solved(Options options) {
        SlidingRules rules = size(options, new SlidingRules(3, 3));
        return new Instance(rules, goal(options, rules), goal(options, rules));
    }

    private static int[] tiles(String text) {
        return Source.of(text.replace('/', ' ')).numbers(0, 255);
    }

    private static SlidingRules size(Options options, SlidingRules otherwise) {
        return options.find(SlidingPuzzle.SIZE)
                .map(size -> Source.of(size.replace('x', ' ')).numbers(1, SlidingRules.MAX_SIDE))
                .map(sides -> new SlidingRules(sides[0], sides[1]))
                .orElse(otherwise);
    }

    private static int[] goal(Options options, SlidingRules rules) {
        String text = options.text(SlidingPuzzle.GOAL);
        return StandardGoal.named(text).map(goal -> goal.on(rules)).orElseGet(() -> tiles(text));
    }

    SlidingRules rules() {
        return rules;
    }

    int[] board() {
        return board;
    }

    int[] goal() {
        return goal;
    }

    /** The one spelling of this instance. Only a single row does not show its own size. */
    Source source() {
        Source source = Source.of(rules.print(board)).withOption(SlidingPuzzle.GOAL, StandardGoal.spell(rules, goal));
        return rules.rows() == 1 ? source.withOption(SlidingPuzzle.SIZE, rules.toString()) : source;
    }
}
