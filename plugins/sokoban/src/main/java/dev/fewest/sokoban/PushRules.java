package dev.fewest.sokoban;

import static dev.fewest.sokoban.Level.DIRECTIONS;

import dev.fewest.api.Moves;

/**
 * Sokoban counted in pushes: a move is a walk and one push, and its id is the box's cell and the direction. The player
 * stays where the push ended, so the names of the moves run together into a LURD string that can be played.
 */
final class PushRules extends SokobanRules {
    private static final byte BOX = -1;
    private static final byte ORIGIN = DIRECTIONS + 1;

    PushRules(Warehouse warehouse) {
        super(warehouse);
    }

    @Override
    public void moves(int[] state, Moves out) {
        byte[] arrivals = walk(state);
        for (int slot = 1; slot < state.length; slot++) {
            int box = state[slot];
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                int behind = warehouse.beside(box, Warehouse.opposite(direction));
                int ahead = warehouse.beside(box, direction);
                if (behind != Warehouse.WALL
                        && arrivals[behind] > 0
                        && ahead != Warehouse.WALL
                        && arrivals[ahead] != BOX) {
                    moveBox(addWithPlayer(out, DIRECTIONS * box + direction, box), box, ahead);
                }
            }
        }
    }

    /** The player pulls a box that is next to them, and walks anywhere. */
    @Override
    public void before(int[] state, Moves out) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int behind = warehouse.beside(state[0], Warehouse.opposite(direction));
            int ahead = warehouse.beside(state[0], direction);
            if (isFree(state, behind) && hasBox(state, ahead)) {
                int[] pulled = state.clone();
                pulled[0] = behind;
                moveBox(pulled, ahead, state[0]);
                byte[] arrivals = walk(pulled);
                for (int cell = 0; cell < arrivals.length; cell++) {
                    if (arrivals[cell] > 0) {
                        moveBox(addWithPlayer(out, direction, cell), ahead, state[0]);
                    }
                }
            }
        }
    }

    /** A shortest walk to the box, and the push. */
    @Override
    public String moveName(int[] state, int move) {
        byte[] arrivals = walk(state);
        StringBuilder backwards = new StringBuilder(letter(move % DIRECTIONS, true));
        int cell = warehouse.beside(move / DIRECTIONS, Warehouse.opposite(move % DIRECTIONS));
        while (arrivals[cell] != ORIGIN) {
            int direction = arrivals[cell] - 1;
            backwards.append(letter(direction, false));
            cell = warehouse.beside(cell, Warehouse.opposite(direction));
        }
        return backwards.reverse().toString();
    }

    @Override
    String nameOfStep(int[] lastNamed, int[] state, int direction) {
        int ahead = warehouse.beside(state[0], direction);
        return hasBox(state, ahead) ? moveName(lastNamed, DIRECTIONS * ahead + direction) : "";
    }

    /** For each cell that the player can walk to, one more than the direction in which a shortest walk enters it. */
    private byte[] walk(int[] state) {
        byte[] arrivals = new byte[warehouse.cells()];
        for (int slot = 1; slot < state.length; slot++) {
            arrivals[state[slot]] = BOX;
        }
        short[] queue = new short[warehouse.inside()];
        queue[0] = (short) state[0];
        arrivals[state[0]] = ORIGIN;
        int size = 1;
        for (int head = 0; head < size; head++) {
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                int next = warehouse.beside(queue[head], direction);
                if (next != Warehouse.WALL && arrivals[next] == 0) {
                    arrivals[next] = (byte) (direction + 1);
                    queue[size++] = (short) next;
                }
            }
        }
        return arrivals;
    }
}
