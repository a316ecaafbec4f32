package dev.fewest.app.report;

import dev.fewest.api.Moves;
import dev.fewest.api.Picture;
import dev.fewest.api.Picture.Figure;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import dev.fewest.api.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Sokoban with one crate and one room, counted in pushes: a move's name is the whole walk, such as "ddrrU". */
final class Crate implements Puzzle, Rules {
    private static final String ROOM = "######" + "# #. #" + "# #  #" + "#    #" + "######";
    private static final int WIDTH = 6;
    private static final int[] STEPS = {-WIDTH, -1, WIDTH, 1};

    @Override
    public String name() {
        return "crate";
    }

    @Override
    public List<Source> examples() {
        return List.of(Source.of("7 15"));
    }

    /** An instance is the square of the player and that of the crate. */
    @Override
    public Problem parse(Source source) {
        return Problem.builder(this, source, this)
                .start(source.numbers(0, ROOM.length() - 1))
                .goal(state -> ROOM.charAt(state[1]) == '.')
                .picture(Crate::draw)
                .build();
    }

    @Override
    public Shape shape() {
        return Shape.uniform(2, ROOM.length());
    }

    @Override
    public void moves(int[] state, Moves out) {
        for (int way = 0; way < STEPS.length; way++) {
            if (walks(state).containsKey(state[1] - STEPS[way]) && ROOM.charAt(state[1] + STEPS[way]) != '#') {
                int[] next = out.add(way);
                next[0] = state[1];
                next[1] = state[1] + STEPS[way];
            }
        }
    }

    @Override
    public String moveName(int[] state, int move) {
        return walks(state).get(state[1] - STEPS[move]) + "ULDR".charAt(move);
    }

    private static Map<Integer, String> walks(int[] state) {
        Map<Integer, String> walks = new HashMap<>(Map.of(state[0], ""));
        List<Integer> queue = new ArrayList<>(List.of(state[0]));
        for (int head = 0; head < queue.size(); head++) {
            for (int way = 0; way < STEPS.length; way++) {
                int next = queue.get(head) + STEPS[way];
                if (ROOM.charAt(next) != '#' && next != state[1] && !walks.containsKey(next)) {
                    walks.put(next, walks.get(queue.get(head)) + "uldr".charAt(way));
                    queue.add(next);
                }
            }
        }
        return walks;
    }

    private static Picture draw(int[] state) {
        Picture.Builder picture = Picture.builder(WIDTH, ROOM.length() / WIDTH);
        for (int square = 0; square < ROOM.length(); square++) {
            picture.add(on("square " + square, square, 1).coloured(ROOM.charAt(square) == '#' ? 0x555555 : 0xEEEEEE));
        }
        return picture.add(on("crate", state[1], 0.9))
                .add(on("player", state[0], 0.8).labelled("@"))
                .build();
    }

    private static Figure on(String id, int square, double size) {
        int row = square / WIDTH;
        return Figure.box(id, square % WIDTH + (1 - size) / 2, row + (1 - size) / 2, size, size);
    }
}
