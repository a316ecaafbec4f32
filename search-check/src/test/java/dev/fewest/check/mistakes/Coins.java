package dev.fewest.check.mistakes;

import dev.fewest.api.InputException;
import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import dev.fewest.api.Source;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Piles from which a move takes one coin, until all are empty. The goal is only a test, and the example reaches little. */
public record Coins(int piles, int most, UnaryOperator<Problem.Builder> abilities) implements Puzzle, Rules {
    @Override
    public String name() {
        return "coins";
    }

    @Override
    public List<Source> examples() {
        return List.of(Source.of("2 1 1"));
    }

    @Override
    public Problem parse(Source source) {
        int[] coins = source.numbers(0, most);
        if (coins.length != piles) {
            throw new InputException("give " + piles + " piles");
        }
        return abilities
                .apply(Problem.builder(this, source, this)
                        .start(coins)
                        .goal(state -> IntStream.of(state).sum() == 0))
                .build();
    }

    @Override
    public Shape shape() {
        return Shape.uniform(piles, most + 1);
    }

    @Override
    public void moves(int[] coins, Moves out) {
        IntStream.range(0, piles).filter(pile -> coins[pile] > 0).forEach(pile -> out.add(pile)[pile]--);
    }
}
