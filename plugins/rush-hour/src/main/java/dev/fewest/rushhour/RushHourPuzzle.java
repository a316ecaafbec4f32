package dev.fewest.rushhour;

import com.google.auto.service.AutoService;
import dev.fewest.api.Heuristic;
import dev.fewest.api.InputException;
import dev.fewest.api.InstanceFile;
import dev.fewest.api.InstanceLines;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Source;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** Rush Hour: slide cars and trucks along their lanes until the red car reaches the right edge. */
@AutoService(Puzzle.class)
public final class RushHourPuzzle implements Puzzle {
    private static final Option RED = Option.of(
                    "red", "LETTER", "The piece that must reach the right edge; X on a card of the boxed game.")
            .withDefault("A");

    @Override
    public String name() {
        return "rush-hour";
    }

    @Override
    public String description() {
        return "Free the red car A; o or . is empty, x a wall, and B+2 slides B two cells right or down.";
    }

    @Override
    public String moveNotation() {
        return "A move is a piece and the cells that it slides: B+2 is two right or down, B-1 one left or up.";
    }

    @Override
    public List<Option> options() {
        return List.of(RED);
    }

    @Override
    public List<Source> examples() {
        return List.of(Source.of("ooBooCooBooCAABooCDDDoEoFoooEoFoGGGo"), Source.of("..B./AAB./..CC/x..."));
    }

    @Override
    public Problem parse(Source written) {
        Board board = new Board(written.text());
        Source source = !written.options().isSet(RED) && board.isLetteredAsOnTheCards()
                ? written.withOption(RED, "X")
                : written;
        RushHourRules rules = new RushHourRules(board.lot());
        RedCar red = new RedCar(rules, redLetter(source.options()));
        return Problem.builder(this, source.withText(rules.print(board.start())), rules)
                .start(board.start())
                .goal(red::isReached)
                .inverses(RushHourRules::inverse)
                .heuristic(Heuristic.consistent("blockers", red::blockers))
                .encoder(new LanesEncoder(rules))
                .solvability(red::solvability)
                .validStates(rules::hasNoOverlap)
                .picture(state -> LotPicture.of(rules.lot(), red.car(), state))
                .build();
    }

    private static String redLetter(Options options) {
        String letter = options.text(RED).strip();
        if (!letter.matches("[\\p{L}\\p{Nd}&&[^ox]]") || letter.length() > 1) {
            throw new InputException("--red cannot be '" + letter + "': give the letter of one piece, such as X");
        }
        return letter;
    }

    @Override
    public void split(InstanceFile file, Options options) {
        LotSplitter.split(new InstanceLines(file, "^\\h*+#"));
    }

    @Override
    public Optional<Source> mutate(Problem problem, RandomGenerator random) {
        Source source = problem.source();
        char red = redLetter(source.options()).charAt(0);
        return Optional.of(source.withText(RandomLots.changed(random, new Board(source.text()), red)));
    }

    @Override
    public Optional<Source> random(RandomGenerator random, Options options) {
        return Optional.of(Source.of(RandomLots.next(random, redLetter(options).charAt(0)), options));
    }
}
