package dev.fewest.sokoban;

import dev.fewest.api.Moves;
import dev.fewest.api.Predecessors;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * What the two metrics share. The rules allow every legal push, however foolish: what is known of deadlocks is in the
 * heuristics, so that tools can still count the states in which a level is lost.
 */
abstract class SokobanRules implements Rules, Predecessors {
    final Warehouse warehouse;
    private final Shape shape;

    SokobanRules(Warehouse warehouse) {
        this.warehouse = warehouse;
        int[] sizes = new int[1 + warehouse.boxes()];
        Arrays.fill(sizes, warehouse.cells());
        sizes[0] = warehouse.inside();
        shape = Shape.of(sizes);
    }

    /** The name of the move that ends in this step from the state, or "" if the step is no move of its own. */
    abstract String nameOfStep(int[] lastNamed, int[] state, int direction);

    @Override
    public Shape shape() {
        return shape;
    }

    @Override
    public String print(int[] state) {
        return warehouse.levelAt(state).oneLine();
    }

    /** Reads LURD in any letter case, with run lengths, by walking it. From a step that is not legal, it is left. */
    @Override
    public List<String> readMoves(int[] start, List<String> typed) {
        String steps = RunLengths.expand(String.join("", typed)).orElse(null);
        if (steps == null) {
            return typed;
        }
        List<String> names = new ArrayList<>();
        int[] state = start.clone();
        int[] lastNamed = start;
        int unnamed = 0;
        for (int at = 0; at < steps.length(); at++) {
            int direction = Warehouse.STEPS.indexOf(Character.toLowerCase(steps.charAt(at)));
            if (direction < 0 || !canStep(state, direction)) {
                names.add(steps.substring(unnamed, steps.offsetByCodePoints(at, 1)));
                break;
            }
            String name = nameOfStep(lastNamed, state, direction);
            step(state, direction);
            if (!name.isEmpty()) {
                names.add(name);
                lastNamed = state.clone();
                unnamed = at + 1;
            }
        }
        return names;
    }

    /** Whether the boxes are in rising order, with the player on none of them. */
    boolean isValid(int[] state) {
        for (int slot = 2; slot < state.length; slot++) {
            if (state[slot - 1] >= state[slot]) {
                return false;
            }
        }
        return !hasBox(state, state[0]);
    }

    final boolean canStep(int[] state, int direction) {
        int ahead = warehouse.beside(state[0], direction);
        return ahead != Warehouse.WALL && (!hasBox(state, ahead) || isFree(state, warehouse.beside(ahead, direction)));
    }

    /** Moves the player in place, and any box that is in the way. */
    final void step(int[] state, int direction) {
        state[0] = warehouse.beside(state[0], direction);
        if (hasBox(state, state[0])) {
            moveBox(state, state[0], warehouse.beside(state[0], direction));
        }
    }

    /** Adds the state with the player on {@code cell}, for the caller to edit further. */
    static int[] addWithPlayer(Moves out, int move, int cell) {
        int[] next = out.add(move);
        next[0] = cell;
        return next;
    }

    static boolean isFree(int[] state, int cell) {
        return cell != Warehouse.WALL && !hasBox(state, cell);
    }

    static boolean hasBox(int[] state, int cell) {
        return Arrays.binarySearch(state, 1, state.length, cell) > 0;
    }

    /** Moves a box in place, keeping the boxes in order. */
    static void moveBox(int[] state, int from, int to) {
        int slot = Arrays.binarySearch(state, 1, state.length, from);
        for (; slot > 1 && state[slot - 1] > to; slot--) {
            state[slot] = state[slot - 1];
        }
        for (; slot + 1 < state.length && state[slot + 1] < to; slot++) {
            state[slot] = state[slot + 1];
        }
        state[slot] = to;
    }

    static String letter(int direction, boolean pushes) {
        char step = Warehouse.STEPS.charAt(direction);
        return String.valueOf(pushes ? Character.toUpperCase(step) : step);
    }
}
