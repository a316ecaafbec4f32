package dev.fewest.sliding;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Source;
import java.util.Optional;

/** A board and its goal, with the size and the goal settled between the text and the options. The text wins. */
@SuppressWarnings("ArrayRecordComponent") // They are never compared.
record BoardAndGoal(Size size, int[] board, int[] goal) {
    static final Option GOAL = Option.of("goal", "GOAL", "The goal: blank-last, blank-first, snail or a board.")
            .withDefault("blank-last");
    static final Option SIZE = Option.of("size", "RxC", "Rows and columns, for a flat list that is not square.");

    private static final Size DEFAULT_SIZE = new Size(3, 3);

    static BoardAndGoal read(Source source) {
        WrittenBoard board = WrittenBoard.read(source.text());
        Optional<Size> asked = askedSize(source.options());
        String goal = board.goal().orElse(source.options().text(GOAL));
        Size size = board.statedSize()
                .or(() -> asked)
                .or(() -> goalBoard(goal).flatMap(WrittenBoard::statedSize))
                .orElseGet(board::naturalSize);
        int cells = board.tiles().length;
        if (size.cells() != cells) {
            throw new InputException(
                    "the board has " + cells + " cells, but " + (asked.isPresent() ? "--size" : "--goal") + " is "
                            + size + ", which has " + size.cells() + ": make them agree");
        }
        return new BoardAndGoal(size, board.tiles(), goalOn(size, goal));
    }

    /** The goal that the options describe, as an instance. */
    static BoardAndGoal solved(Options options) {
        String goal = options.text(GOAL);
        Size size = askedSize(options)
                .or(() -> goalBoard(goal).map(board -> board.statedSize().orElseGet(board::naturalSize)))
                .orElse(DEFAULT_SIZE);
        int[] board = goalOn(size, goal);
        return new BoardAndGoal(size, board, board);
    }

    static Optional<Size> askedSize(Options options) {
        return options.find(SIZE).map(Size::ofOption);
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

    private static int[] goalOn(Size size, String goal) {
        Optional<StandardGoal> standard = StandardGoal.named(goal);
        if (standard.isPresent()) {
            return standard.get().on(size);
        }
        WrittenBoard board = readGoal(goal);
        if (board.tiles().length != size.cells()
                || !board.statedSize().orElse(size).equals(size)) {
            String goalSize = board.statedSize().map(Size::toString).orElse(board.tiles().length + " cells");
            throw new InputException(
                    "the board is " + size + " and --goal is " + goalSize + ": give them the same size");
        }
        return board.tiles();
    }

    /** The one spelling of this instance. Only a single row does not show its own size. */
    Source source() {
        Source source = Source.of(size.print(board)).withOption(GOAL, StandardGoal.spell(size, goal));
        return size.rows() == 1 ? source.withOption(SIZE, size.toString()) : source;
    }
}
