package dev.fewest.pocketcube;

import java.util.Arrays;

/**
 * States and their moves. The corner at D B L is held still, so U, R and F make every position. A state has a slot for
 * each of the other seven places, which holds three times the corner that is there, plus its clockwise twist.
 */
final class Corners {
    static final int MOVING = 7;
    static final int TWISTS = 3;
    static final int MOVES = 9;

    /** By move and place, the place that its corner comes from, and the twist that the corner gains. */
    private static final int[][] FROM = new int[MOVES][MOVING];

    private static final int[][] GAIN = new int[MOVES][MOVING];

    private static final int[][] TWISTED = new int[TWISTS][MOVING * TWISTS];

    static {
        for (int twist = 0; twist < TWISTS; twist++) {
            for (int slot = 0; slot < MOVING * TWISTS; slot++) {
                TWISTED[twist][slot] = slot - slot % TWISTS + (slot + twist) % TWISTS;
            }
        }
        for (int move = 0; move < MOVES; move++) {
            for (int from = 0; from < MOVING; from++) {
                int sticker = Stickers.after(turn(move), Stickers.at(from, 0));
                for (int slot = 0; slot < MOVING * TWISTS; slot++) {
                    if (Stickers.at(slot / TWISTS, slot) == sticker) {
                        FROM[move][slot / TWISTS] = from;
                        GAIN[move][slot / TWISTS] = slot % TWISTS;
                    }
                }
            }
        }
    }

    private Corners() {}

    static CubeMove turn(int move) {
        return new CubeMove(move / 3, move % 3 + 1, false);
    }

    static int inverse(int move) {
        return move + 2 - 2 * (move % 3);
    }

    static int[] solved() {
        int[] state = new int[MOVING];
        Arrays.setAll(state, corner -> corner * TWISTS);
        return state;
    }

    static void play(int move, int[] state, int[] next) {
        for (int place = 0; place < MOVING; place++) {
            next[place] = twisted(state[FROM[move][place]], GAIN[move][place]);
        }
    }

    static int twisted(int slot, int twist) {
        return TWISTED[twist % TWISTS][slot];
    }

    static boolean hasEachCorner(int[] state) {
        int corners = 0;
        for (int slot : state) {
            corners |= 1 << (slot / TWISTS);
        }
        return Integer.bitCount(corners) == MOVING;
    }

    /** Whether turns can reach the state: no turn changes the sum of the twists. */
    static boolean isValid(int[] state) {
        int sum = 0;
        for (int slot : state) {
            sum += slot;
        }
        return hasEachCorner(state) && sum % TWISTS == 0;
    }

    /** For each sticker's place, the place that the sticker there has on the solved cube. */
    static int[] stickers(int[] state) {
        int[] homes = new int[Stickers.COUNT];
        Arrays.setAll(homes, sticker -> sticker);
        for (int place = 0; place < MOVING; place++) {
            for (int side = 0; side < TWISTS; side++) {
                homes[Stickers.at(place, side + state[place])] = Stickers.at(state[place] / TWISTS, side);
            }
        }
        return homes;
    }
}
