package dev.fewest.twisty.cube;

import static dev.fewest.twisty.cube.LayerTurn.FACES;

import dev.fewest.api.InputException;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Solvability;
import dev.fewest.api.Source;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.twisty.Algorithm;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** All that the cubes of one size and metric have in common. Threads share it. */
final class CubeModel {
    private final Stickers stickers;
    private final Cubies cubies;
    private final CubeNotation notation;
    private final boolean halfTurns;
    private final int[] solved;

    /** They differ only in how they print, so they are equal, and share their tables. */
    private final Map<String, DeclaredRules> rulesByScheme = new ConcurrentHashMap<>();

    CubeModel(int size, boolean halfTurns) {
        this.halfTurns = halfTurns;
        stickers = new Stickers(size);
        cubies = new Cubies(stickers);
        notation = new CubeNotation(size);
        solved = cubies.state(stickers.solved());
    }

    /** Without a goal, the cube is to be solved. {@code letters} is what the user said of the faces' letters, or empty. */
    Problem problem(Puzzle puzzle, Source source, String letters, @Nullable String goalText) {
        CubeText instance = CubeText.read(source.text(), notation, letters);
        CubeText goal = goalText == null ? null : readGoal(goalText, letters);
        String cube = instance.cube(stickers);
        int[] start = state(instance, cube);
        String scheme = cubies.scheme(cube);
        Problem.Builder problem = Problem.builder(puzzle, source, rulesByScheme.computeIfAbsent(scheme, this::rules))
                .start(start)
                .goal(goal == null ? solved : goalState(goal, scheme))
                // Any cube that keeps the laws can be turned into any other.
                .solvability(state ->
                        cubies.fault(state).map(Solvability::unsolvable).orElse(Solvability.solvable()))
                .validStates(state -> cubies.fault(state).isEmpty())
                .picture(state -> CubePicture.of(stickers.size(), cubies.cube(state, scheme)));
        if (instance.isScramble() && (goal == null || goal.isScramble())) {
            List<LayerTurn> way = Algorithm.inverse(instance.scramble(), notation);
            way.addAll(goal == null ? List.of() : goal.scramble());
            problem.knownSolution(names(way));
        }
        return problem.build();
    }

    private int[] state(CubeText text, String cube) {
        try {
            return cubies.state(cube);
        } catch (InputException impossible) {
            throw new InputException(impossible.getMessage() + text.otherReading(), impossible);
        }
    }

    private CubeText readGoal(String text, String letters) {
        try {
            CubeText goal = CubeText.read(CubeText.cleaned(text), notation, letters);
            state(goal, goal.cube(stickers));
            return goal;
        } catch (InputException wrong) {
            throw new InputException("--goal: " + wrong.getMessage(), wrong);
        }
    }

    /** The goal, held so that its anchor is where the start has it. */
    private int[] goalState(CubeText goal, String scheme) {
        for (String held : stickers.rotations(goal.cube(stickers))) {
            if (cubies.scheme(held).equals(scheme)) {
                return cubies.state(held);
            }
        }
        throw new InputException("--goal has its colours in another order than the cube has: give both in one scheme");
    }

    /** Each outer block that leaves the anchor still. Any other is one of these, with a rotation. */
    private DeclaredRules rules(String scheme) {
        DeclaredRules.Builder rules = DeclaredRules.builder(cubies.shape())
                .print(state -> print(cubies.cube(state, scheme)))
                .readMoves(this::respell);
        for (int face = 0; face < FACES.length(); face++) {
            for (int layers = 1; layers < cubies.stillLayer(face); layers++) {
                for (int quarters = 1; quarters < 4; quarters += halfTurns ? 1 : 2) {
                    LayerTurn turn = new LayerTurn(face, 1, layers, quarters);
                    cubies.declare(turn, rules.move(turn.name()));
                }
            }
        }
        return rules.build();
    }

    private String print(String cube) {
        StringJoiner faces = new StringJoiner("/");
        int perFace = stickers.size() * stickers.size();
        for (int first = 0; first < cube.length(); first += perFace) {
            faces.add(cube.substring(first, first + perFace));
        }
        return faces.toString();
    }

    private List<String> respell(List<String> typed) {
        try {
            return names(Algorithm.read(String.join(" ", typed), notation));
        } catch (InputException unreadable) {
            List<LayerTurn> turns = new ArrayList<>();
            for (int at = 0; at < typed.size(); at++) {
                try {
                    turns.addAll(Algorithm.read(typed.get(at), notation));
                } catch (InputException wrongWord) {
                    List<String> names = names(turns);
                    // Bare, the r of a big cube would be taken for R in another letter case.
                    names.add(typed.get(at) + (stickers.size() == 2 ? "" : ", which is no turn of this cube"));
                    names.addAll(typed.subList(at + 1, typed.size()));
                    return names;
                }
            }
            return typed;
        }
    }

    /** The moves of the rules that do the same to a cube which is never rotated. */
    private List<String> names(List<LayerTurn> turns) {
        List<String> names = new ArrayList<>();
        int[] meant = {0, 1, 2, 3, 4, 5};
        for (LayerTurn turn : turns) {
            // Inner layers are the block down to the last of them, less the block above the first.
            turnBlock(new LayerTurn(turn.face(), 1, turn.last(), turn.quarters()), meant, names);
            turnBlock(new LayerTurn(turn.face(), 1, turn.first() - 1, 4 - turn.quarters()), meant, names);
        }
        return names;
    }

    /** {@code meant} maps the faces as the cuber now holds them to those of the rules, and follows any rotation. */
    private void turnBlock(LayerTurn block, int[] meant, List<String> names) {
        int size = stickers.size();
        int face = meant[block.face()];
        boolean movesAnchor = block.last() >= cubies.stillLayer(face);
        int layers = movesAnchor ? size - block.last() : block.last();
        if (layers > 0) {
            int times = block.quarters() == 2 && !halfTurns ? 2 : 1;
            LayerTurn played =
                    new LayerTurn(movesAnchor ? Stickers.opposite(face) : face, 1, layers, block.quarters() / times);
            names.addAll(Collections.nCopies(times, played.name()));
        }
        if (movesAnchor) {
            int[] before = meant.clone();
            LayerTurn rotation = new LayerTurn(block.face(), 1, size, block.quarters());
            for (int held = 0; held < before.length; held++) {
                meant[stickers.face(stickers.after(rotation, held * size * size))] = before[held];
            }
        }
    }
}
