package dev.fewest.host.analysis;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * What the whole space says of a level. Distances are in the engines' whole units of cost.
 *
 * @param states how many states the start reaches, itself and those past a goal included
 * @param dead how many of them reach no goal
 * @param distance the cost of a cheapest solution, or -1 if there is none
 * @param farthest the greatest distance from any of the states to a goal, or -1 if all are dead
 * @param solutions how many cheapest solutions there are; empty if a cycle that costs nothing makes them endless
 * @param moves the names of the moves of one cheapest solution; empty if there is none, or the start is a goal
 * @param forcedSteps the steps of {@code moves}, from 1, at which every other move would miss par
 * @param losingMoves the fewest moves of which the last turns a level that could be won into a lost one; empty if none
 *     does
 * @param winChance the chance that a player who picks evenly among the legal moves reaches a goal before a dead state;
 *     empty if a limit came first, or if such games are so long that it could be out by more than a millionth
 */
public record Figures(
        long states,
        long dead,
        long distance,
        long farthest,
        Optional<BigInteger> solutions,
        List<String> moves,
        List<Integer> forcedSteps,
        List<String> losingMoves,
        OptionalDouble winChance) {
    Figures withWinChance(OptionalDouble chance) {
        return new Figures(states, dead, distance, farthest, solutions, moves, forcedSteps, losingMoves, chance);
    }
}
