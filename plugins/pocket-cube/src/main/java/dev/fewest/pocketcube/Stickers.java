package dev.fewest.pocketcube;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The geometry of the 24 stickers. They are numbered face by face in the order U R F D L B, and row by row as the
 * unfolded cube shows them.
 */
final class Stickers {
    static final String FACES = "URFDLB";
    static final int PER_FACE = 4;
    static final int COUNT = 24;

    /** Each corner's stickers, clockwise from the one on U or D. The last corner, D B L, is the one held still. */
    private static final int[][] CORNERS = {
        {3, 4, 9}, {2, 8, 17}, {0, 16, 21}, {1, 20, 5}, {13, 11, 6}, {12, 19, 10}, {15, 7, 22}, {14, 23, 18}
    };

    /** For each face, the directions out of it, along its rows and down its columns. */
    private static final int[][][] FRAMES = {
        {{0, 1, 0}, {1, 0, 0}, {0, 0, 1}},
        {{1, 0, 0}, {0, 0, -1}, {0, -1, 0}},
        {{0, 0, 1}, {1, 0, 0}, {0, -1, 0}},
        {{0, -1, 0}, {1, 0, 0}, {0, 0, -1}},
        {{-1, 0, 0}, {0, 0, 1}, {0, -1, 0}},
        {{0, 0, -1}, {-1, 0, 0}, {0, -1, 0}}
    };

    /** By face, where each sticker goes when the whole cube turns a quarter clockwise about it. */
    private static final int[][] SPUN = new int[FACES.length()][COUNT];

    private static final boolean[][] IN_LAYER = new boolean[FACES.length()][COUNT];

    static {
        int[][] centres = IntStream.range(0, COUNT).mapToObj(Stickers::centre).toArray(int[][]::new);
        for (int face = 0; face < FACES.length(); face++) {
            int[] axis = FRAMES[face][0];
            for (int sticker = 0; sticker < COUNT; sticker++) {
                int[] spun = spin(centres[sticker], axis);
                while (!Arrays.equals(centres[SPUN[face][sticker]], spun)) {
                    SPUN[face][sticker]++;
                }
                IN_LAYER[face][sticker] = dot(centres[sticker], axis) > 0;
            }
        }
    }

    private Stickers() {}

    static int opposite(int face) {
        return (face + 3) % FACES.length();
    }

    /** The sticker that is {@code side} places clockwise round a corner from its U or D sticker. */
    static int at(int corner, int side) {
        return CORNERS[corner][side % 3];
    }

    /** Where a turn takes a sticker. */
    static int after(CubeMove turn, int sticker) {
        int place = sticker;
        if (turn.wholeCube() || IN_LAYER[turn.face()][sticker]) {
            for (int quarter = 0; quarter < turn.quarters(); quarter++) {
                place = SPUN[turn.face()][place];
            }
        }
        return place;
    }

    private static int[] centre(int sticker) {
        int[][] frame = FRAMES[sticker / PER_FACE];
        int across = sticker % 2 == 0 ? -1 : 1;
        int down = sticker % PER_FACE < 2 ? -1 : 1;
        return IntStream.range(0, 3)
                .map(i -> 2 * frame[0][i] + across * frame[1][i] + down * frame[2][i])
                .toArray();
    }

    /** Rodrigues' rotation by a quarter turn. */
    private static int[] spin(int[] point, int[] axis) {
        int[] spun = new int[3];
        for (int i = 0; i < 3; i++) {
            int j = (i + 1) % 3;
            int k = (i + 2) % 3;
            spun[i] = dot(point, axis) * axis[i] - (axis[j] * point[k] - axis[k] * point[j]);
        }
        return spun;
    }

    private static int dot(int[] a, int[] b) {
        return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    }
}
