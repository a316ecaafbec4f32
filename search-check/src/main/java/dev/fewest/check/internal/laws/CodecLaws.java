package dev.fewest.check.internal.laws;

import static dev.fewest.check.internal.laws.Broken.require;

import dev.fewest.api.Codec;
import dev.fewest.api.Encoder;
import dev.fewest.api.GridStepper;
import dev.fewest.api.Moves;
import dev.fewest.api.Options;
import dev.fewest.api.Stepper;
import dev.fewest.check.internal.Law;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The laws of an encoder on one problem. */
final class CodecLaws {
    private static final long GUARD = 0x5A5A_5A5A_5A5A_5A5AL;

    private final Trial trial;
    private final String name;
    private final Codec codec;

    private CodecLaws(Trial trial, String name, Codec codec) {
        this.trial = trial;
        this.name = name;
        this.codec = codec;
    }

    static void check(Trial trial, Encoder encoder, Options options) {
        trial.make(Law.EXACT, () -> encoder.bind(trial.problem, options))
                .ifPresent(codec -> new CodecLaws(trial, encoder.name(), codec).check());
    }

    private void check() {
        List<Integer> covered =
                trial.subjects.stream().filter(trial.space::isConnected).toList();
        if (!trial.each(Law.EXACT, covered, (number, state) -> exact(state))) {
            return;
        }
        codec.denseSize()
                .ifPresent(size -> trial.each(Law.DENSE, covered, (number, state) -> {
                    expect(codec.words() == 1, () -> "is dense, but takes " + codec.words() + " words");
                    long code = code(state)[0];
                    expect(code >= 0 && code < size, () -> "gives the code " + code + ", but its size is " + size);
                }));
        trial.make(Law.STEPPER, codec::stepper).ifPresent(stepper -> steps(stepper, covered));
        ThreadLaw.check(trial, name, () -> state -> {
            int[] decoded = new int[state.length];
            codec.decode(code(state), 0, decoded);
            return Arrays.hashCode(decoded);
        });
        if (!trial.findings.hasFailures() && codec.stepper().isPresent()) {
            ThreadLaw.check(trial, "the stepper of " + name, () -> {
                Stepper own = codec.stepper().orElseThrow();
                return state -> {
                    long[] codes = new long[own.maxMoves()];
                    return Arrays.hashCode(
                            Arrays.copyOf(codes, own.step(code(state)[0], codes, new int[codes.length])));
                };
            });
        }
    }

    private void exact(int[] state) {
        int words = codec.words();
        expect(words > 0, () -> "takes " + words + " words");
        int[] passed = state.clone();
        long[] clean = code(passed);
        VettedMoves.requireUntouched(state, passed, "the encoder " + name);
        long[] used = new long[words + 2];
        Arrays.fill(used, GUARD);
        codec.encode(state, used, 1);
        expect(used[0] == GUARD && used[words + 1] == GUARD, () -> "writes outside its words");
        expect(
                Arrays.equals(used, 1, words + 1, clean, 0, words),
                () -> "gives another code where the array is not zeroed, or the offset is not 0");
        int[] decoded = trial.problem.start();
        for (int round = 0; round < 2; round++) {
            codec.decode(used, 1, decoded);
            expect(
                    Arrays.equals(decoded, state),
                    () -> "encodes " + Arrays.toString(state) + " as " + Arrays.toString(clean) + ", which decodes to "
                            + Arrays.toString(decoded));
            Arrays.fill(decoded, 0);
        }
    }

    private void steps(Stepper stepper, List<Integer> covered) {
        Moves moves = new Moves(trial.problem.rules());
        trial.each(Law.STEPPER, covered, (number, state) -> {
            expect(codec.words() == 1, () -> "offers a stepper, which needs codes of one word");

            step(stepper, state, moves.from(state));
            if (stepper instanceof GridStepper grid) {
                expect(codec.denseSize().isPresent(), () -> "offers a grid stepper, but is not dense");
                long size = codec.denseSize().orElseThrow();
                stepsOnGrid(grid, code(state)[0], size);
                stepsOnGrid(grid, new SplittableRandom(number).nextLong(size), size);
            }
        });
    }

    private void stepsOnGrid(GridStepper stepper, long from, long size) {
        long[] alone = successors(stepper, from);
        for (int move = 0; move < alone.length; move++) {
            int[] columns = stepper.columnsAfter(move);
            long to = (long) stepper.rowAfter(move, (int) (from / columns.length)) * columns.length
                    + columns[(int) (from % columns.length)];
            expect(
                    to >= 0 && to < size && alone[move] == to && columns.length == stepper.columnsAfter(0).length,
                    () -> "steps from the code " + from + " to " + to + " by row and column, but not alone");
            expect(
                    Arrays.stream(successors(stepper, to)).anyMatch(back -> back == from),
                    () -> "offers a grid stepper that goes from the code " + from + " to " + to + " and not back");
        }
    }

    /** By move id. */
    private long[] successors(GridStepper stepper, long code) {
        long[] codes = new long[stepper.maxMoves()];
        int[] ids = new int[codes.length];
        expect(
                stepper.step(code, codes, ids) == codes.length,
                () -> "offers a grid stepper, but not every move is legal at the code " + code);
        long[] byId = new long[codes.length];
        IntStream.range(0, ids.length).forEach(at -> byId[Math.floorMod(ids[at], ids.length)] = codes[at]);
        return byId;
    }

    private void step(Stepper stepper, int[] state, Moves moves) {
        int most = stepper.maxMoves();
        expect(moves.size() <= most, () -> "allows for " + most + " moves, but there are " + moves.size());
        long[] codes = new long[most];
        int[] ids = new int[most];
        int count = stepper.step(code(state)[0], codes, ids);
        expect(count == moves.size(), () -> "steps to " + count + " states, not " + moves.size());
        for (int index = 0; index < count; index++) {
            int move = moves.move(index);
            long code = code(moves.state(index))[0];
            expect(
                    IntStream.range(0, count).anyMatch(at -> ids[at] == move && codes[at] == code),
                    () -> "does not step by the move " + trial.name(state, move) + " to the code " + code);
            long cost = moves.cost(index);
            expect(
                    stepper.cost(move) == cost,
                    () -> "says that the move " + trial.name(state, move) + " costs " + stepper.cost(move) + ", not "
                            + cost);
        }
    }

    private long[] code(int[] state) {
        long[] code = new long[codec.words()];
        codec.encode(state, code, 0);
        return code;
    }

    private void expect(boolean holds, Supplier<String> otherwise) {
        require(holds, () -> "the encoder " + name + " " + otherwise.get());
    }
}
