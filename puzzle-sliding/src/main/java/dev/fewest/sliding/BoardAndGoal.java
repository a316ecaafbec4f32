package dev.fewest.sliding;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Source;
import java.util.Optional;

/** A board and its goal, with the size and the goal settled between the text and the options. The text wins. */
final class BoardAndGoal {
    static final Option GOAL = Option.of("goal", "GOAL", "The goal: blank-last, blank-first, snail or a board.")
            .withDefault("blank-last");
    static final Option SIZE = Option.of("size", "RxC", "Rows and columns, for a flat list that is not square.");

    private static final SlidingRules DEFAULT_SIZE = new SlidingRules(3, 3);

    private final SlidingRules rules;
    private final int[] board;
    private final int[] goal;

    private BoardAndGoal(SlidingRules rules, int[] board, int[] goal) {
        this.rules = rules;
        this.board = board;
        this.goal = goal;
    }

    static BoardAndGoal read(Source source) {
        WrittenBoard board = WrittenBoard.read(source.text());
        Optional<SlidingRules> asked = askedSize(source.options());
        String goal = board.goal().orElse(source.options().text(GOAL));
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
        return new BoardAndGoal(rules, board.tiles(), goalOn(rules, goal));
    }

    /** The goal that the options describe, as an instance. */
    static BoardAndGoal solved(Options options) {
        String goal = options.text(GOAL);
        SlidingRules rules = askedSize(options)
                .or(() -> goalBoard(goal).map(board -> board.statedSize().orElseGet(board::naturalSize)))
                .orElse(DEFAULT_SIZE);
        int[] board = goalOn(rules, goal);
        return new BoardAndGoal(rules, board, board);
    }

    private static Optional<SlidingRules> askedSize(Options options) {
        return options.find(SIZE).map(Sizes::ofOption);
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
        Source source = Source.of(rules.print(board)).withOption(GOAL, StandardGoal.spell(rules, goal));
        return rules.rows() == 1 ? source.withOption(SIZE, rules.toString()) : source;
    }
}
