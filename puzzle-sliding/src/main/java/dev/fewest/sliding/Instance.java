package dev.fewest.sliding;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import dev.fewest.api.Options;
import dev.fewest.api.Source;
import java.util.Optional;

/** A board and its goal, with the size and the goal settled between the text and the options. The text wins. */
final class Instance {
    private static final SlidingRules DEFAULT_SIZE = new SlidingRules(3, 3);

    private final SlidingRules rules;
    private final int[] board;
    private final int[] goal;

    private Instance(SlidingRules rules, int[] board, int[] goal) {
        this.rules = rules;
        this.board = board;
        this.goal = goal;
    }

    static Instance read(Source source) {
        WrittenBoard board = WrittenBoard.read(source.text());
        Optional<SlidingRules> asked = askedSize(source.options());
        String goal = board.goal().orElse(source.options().text(SlidingPuzzle.GOAL));
        SlidingRules rules = board.statedSize()
                .or(() -> asked)
                .or(() -> goalBoard(goal).flatMap(WrittenBoard::statedSize))
                .orElseGet(board::naturalSize);
        int cells = board.tiles().length;
        if (rules.cells() != cells) {
            throw new InputException(
                    "the board has " + cells + " cells, but " + (asked.isPresent() ? "--size" : "--goal") + " is "
                            + rules + ", which has " + rules.cells() + ": make them agree");
        }
        return new Instance(rules, board.tiles(), goalOn(rules, goal));
    }

    /** The goal that the options describe, as an instance. */
    static Instance solved(Options options) {
        String goal = options.text(SlidingPuzzle.GOAL);
        SlidingRules rules = askedSize(options)
                .or(() -> goalBoard(goal).map(board -> board.statedSize().orElseGet(board::naturalSize)))
                .orElse(DEFAULT_SIZE);
        int[] board = goalOn(rules, goal);
        return new Instance(rules, board, board);
    }

    private static Optional<SlidingRules> askedSize(Options options) {
        return options.find(SlidingPuzzle.SIZE).map(Sizes::ofOption);
    }

    private static Optional<WrittenBoard> goalBoard(String goal) {
        return StandardGoal.named(goal).isPresent() ? Optional.empty() : Optional.of(readGoal(goal));
    }

    private static WrittenBoard readGoal(String goal) {
        try {
            return WrittenBoard.read(goal);
        } catch (InputException wrong) {
            boolean meantAsBoard = goal.chars().anyMatch(Character::isDigit);
            throw new InputException(
                    meantAsBoard
                            ? "in --goal, " + wrong.getMessage()
                            : "--goal cannot be " + Excerpt.quoted(goal)
                                    + ": use blank-last, blank-first, snail or a board",
                    wrong);
        }
    }

    private static int[] goalOn(SlidingRules rules, String goal) {
        Optional<StandardGoal> standard = StandardGoal.named(goal);
        if (standard.isPresent()) {
            return standard.get().on(rules);
        }
        WrittenBoard board = readGoal(goal);
        if (board.tiles().length != rules.cells()
                || !board.statedSize().orElse(rules).equals(rules)) {
            String size = board.statedSize().map(SlidingRules::toString).orElse(board.tiles().length + " cells");
            throw new InputException("the board is " + rules + " and --goal is " + size + ": give them the same size");
        }
        return board.tiles();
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
