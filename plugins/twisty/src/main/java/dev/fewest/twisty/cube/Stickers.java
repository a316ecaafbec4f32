package dev.fewest.twisty.cube;

import static dev.fewest.twisty.cube.LayerTurn.FACES;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The geometry of one size of cube. Its stickers are numbered face by face in the order U R F D L B, and row by row as
 * the unfolded cube shows them. A cube is a string with a character for each.
 */
final class Stickers {
    static final int LARGEST_SIZE = 7;

    /** By face: white on top and green in front, as scrambles assume. */
    static final String COLOURS = "WRGYOB";

    /** For each face, the directions out of it, along its rows and down its columns. */
    private static final int[][][] FRAMES = {
        {{0, 1, 0}, {1, 0, 0}, {0, 0, 1}},
        {{1, 0, 0}, {0, 0, -1}, {0, -1, 0}},
        {{0, 0, 1}, {1, 0, 0}, {0, -1, 0}},
        {{0, -1, 0}, {1, 0, 0}, {0, 0, -1}},
        {{-1, 0, 0}, {0, 0, 1}, {0, -1, 0}},
        {{0, 0, -1}, {-1, 0, 0}, {0, -1, 0}}
    };

    private final int size;
    private final String solved;

    /** By face, where each sticker goes when the whole cube turns a quarter clockwise about it. */
    private final int[][] spun;

    /** By face, each sticker's layer, from 1. */
    private final int[][] layers;

    Stickers(int size) {
        this.size = size;
        solved = COLOURS.replaceAll("[A-Z]", "$0".repeat(size * size));
        spun = new int[FACES.length()][count()];
        layers = new int[FACES.length()][count()];
        int[][] points = new int[count()][];
        Arrays.setAll(points, this::point);
        for (int face = 0; face < FACES.length(); face++) {
            for (int sticker = 0; sticker < count(); sticker++) {
                int[] moved = spin(points[sticker], FRAMES[face][0]);
                while (!Arrays.equals(points[spun[face][sticker]], moved)) {
                    spun[face][sticker]++;
                }
                layers[face][sticker] = Math.min(size, (size - dot(points[sticker], FRAMES[face][0])) / 2 + 1);
            }
        }
    }

    static int opposite(int face) {
        return (face + 3) % FACES.length();
    }

    /** With each character of {@code from} replaced by the one in its place in {@code to}. */
    static String recoloured(String cube, String from, String to) {
        char[] stickers = cube.toCharArray();
        for (int sticker = 0; sticker < stickers.length; sticker++) {
            stickers[sticker] = to.charAt(from.indexOf(stickers[sticker]));
        }
        return new String(stickers);
    }

    static int count(String cube, char colour) {
        return cube.length() - cube.replace(String.valueOf(colour), "").length();
    }

    int size() {
        return size;
    }

    int count() {
        return FACES.length() * size * size;
    }

    int face(int sticker) {
        return sticker / (size * size);
    }

    int layer(int face, int sticker) {
        return layers[face][sticker];
    }

    /** Where a turn takes a sticker. */
    int after(LayerTurn turn, int sticker) {
        int place = sticker;
        int layer = layers[turn.face()][sticker];
        for (int left = layer >= turn.first() && layer <= turn.last() ? turn.quarters() : 0; left > 0; left--) {
            place = spun[turn.face()][place];
        }
        return place;
    }

    String after(List<LayerTurn> turns, String cube) {
        char[] now = cube.toCharArray();
        for (LayerTurn turn : turns) {
            char[] before = now.clone();
            for (int sticker = 0; sticker < now.length; sticker++) {
                now[after(turn, sticker)] = before[sticker];
            }
        }
        return new String(now);
    }

    /** In {@link #COLOURS}. */
    String solved() {
        return solved;
    }

    /** The cube in each way that it can be held, less repeats. */
    List<String> rotations(String cube) {
        List<String> held = new ArrayList<>(List.of(cube));
        for (int at = 0; at < held.size(); at++) {
            for (int axis = 0; axis < 2; axis++) {
                String next = after(List.of(new LayerTurn(axis, 1, size, 1)), held.get(at));
                if (!held.contains(next)) {
                    held.add(next);
                }
            }
        }
        return held;
    }

    /** Whether these faces follow each other clockwise round their corner. */
    static boolean areClockwise(int first, int second, int third) {
        return Arrays.equals(spin(FRAMES[second][0], FRAMES[first][0]), FRAMES[third][0]);
    }

    /** The sticker's middle, in half cubies from the cube's. */
    private int[] point(int sticker) {
        int[][] frame = FRAMES[face(sticker)];
        int across = 2 * (sticker % size) + 1 - size;
        int down = 2 * (sticker / size % size) + 1 - size;
        int[] point = new int[3];
        for (int i = 0; i < 3; i++) {
            point[i] = size * frame[0][i] + across * frame[1][i] + down * frame[2][i];
        }
        return point;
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
