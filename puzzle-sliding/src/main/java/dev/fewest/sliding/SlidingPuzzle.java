package dev.fewest.sliding;

import com.google.auto.service.AutoService;
import dev.fewest.api.InputException;
import dev.fewest.api.InstanceFile;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Source;
import dev.fewest.sliding.internal.Shortcuts;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** The sliding puzzle, from 1x1 to 16x16 and with any goal: {@code "4 1 2/5 0 3"}. */
@AutoService(Puzzle.class)
public final class SlidingPuzzle implements Puzzle {
    private static final Option COST = Option.choice(
            "cost", "What a move costs: 1 (unit, the default), or the number of its tile (heavy).", "unit", "heavy");

    @Override
    public String name() {
        return "sliding";
    }

    @Override
    public String description() {
        return "Slide tiles into the blank until they are in order; U, D, L and R are the way the blank travels.";
    }

    @Override
    public String moveNotation() {
        return "A move is the way that the blank travels: U, D, L or R.";
    }

    @Override
    public List<Option> options() {
        return List.of(BoardAndGoal.GOAL, BoardAndGoal.SIZE, COST);
    }

    @Override
    public List<Source> examples() {
        return List.of(
                Source.of("4 1 2/5 0 3"),
                Source.of("2 8 3/1 6 4/7 0 5").withOption(BoardAndGoal.GOAL, "snail"),
                Source.of("1 2 3 4/5 6 0 8/9 10 7 11/13 14 15 12"));
    }

    @Override
    public Problem parse(Source source) {
        BoardAndGoal instance = BoardAndGoal.read(source);
        Size size = instance.size();
        int[] goal = instance.goal();
        boolean heavy = isHeavy(source.options());
        if (heavy && source.text().contains("-1") && Cells.countsFromZero(source.text())) {
            throw new InputException(
                    "with -1 for the blank and a tile 0, what a tile weighs is unclear: number them from 1");
        }
        Problem.Builder builder = Problem.builder(this, costed(instance.source(), heavy), new SlidingRules(size, heavy))
                .start(instance.board())
                .goal(goal)
                .inverses(SlidingRules::inverse)
                .solvability(board -> Reachability.judge(size, board, goal))
                .validStates(board -> true)
                .picture(board -> BoardPicture.of(size, board, goal));
        // With heavy tiles, which of two sequences that meet is the cheaper depends on more than the blank.
        if (!heavy) {
            builder.moveClasses(SlidingRules::blankCell);
        }
        Shortcuts.addTo(builder, size.rows(), size.columns(), goal, heavy);
        return builder.build();
    }

    private static boolean isHeavy(Options options) {
        return options.isSet(COST) && options.choice(COST).equals("heavy");
    }

    private static Source costed(Source source, boolean heavy) {
        return heavy ? source.withOption(COST, "heavy") : source;
    }

    @Override
    public void split(InstanceFile file, Options options) {
        new BoardSplitter(file, BoardAndGoal.askedSize(options)).split();
    }

    @Override
    public Optional<Source> random(RandomGenerator random, Options options) {
        BoardAndGoal solved = BoardAndGoal.solved(options);
        int[] board = RandomBoards.next(random, solved.size(), solved.goal());
        return Optional.of(
                costed(solved.source(), isHeavy(options)).withText(solved.size().print(board)));
    }
}
