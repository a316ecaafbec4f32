package dev.fewest.sokoban;

import dev.fewest.api.Moves;

/** Sokoban counted in moves: each step of the player costs 1, and its id is its direction. */
final class StepRules extends SokobanRules {
    StepRules(Warehouse warehouse) {
        super(warehouse);
    }

    @Override
    public void moves(int[] state, Moves out) {
        for (int direction = 0; direction < Level.DIRECTIONS; direction++) {
            if (canStep(state, direction)) {
                step(out.add(direction), direction);
            }
        }
    }

    /** The player steps back, and may pull a box along. */
    @Override
    public void before(int[] state, Moves out) {
        for (int direction = 0; direction < Level.DIRECTIONS; direction++) {
            int behind = warehouse.beside(state[0], Warehouse.opposite(direction));
            int ahead = warehouse.beside(state[0], direction);
            if (isFree(state, behind)) {
                addWithPlayer(out, direction, behind);
                if (hasBox(state, ahead)) {
                    moveBox(addWithPlayer(out, direction, behind), ahead, state[0]);
                }
            }
        }
    }

    @Override
    public String moveName(int[] state, int move) {
        return letter(move, hasBox(state, warehouse.beside(state[0], move)));
    }

    @Override
    String nameOfStep(int[] lastNamed, int[] state, int direction) {
        return moveName(state, direction);
    }
}
