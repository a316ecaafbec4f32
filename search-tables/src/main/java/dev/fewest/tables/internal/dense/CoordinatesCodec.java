package dev.fewest.tables.internal.dense;

import dev.fewest.api.Codec;
import dev.fewest.api.Problem;
import dev.fewest.api.Stepper;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Move;
import dev.fewest.tables.internal.model.Coordinate;
import dev.fewest.tables.internal.model.Model;
import dev.fewest.tables.internal.model.Ranking;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A state's code is the rank of its coordinates, where those tell all of it. */
final class CoordinatesCodec implements Codec {
    private static final double MOST_CODES = 0x1p56;

    private final Model model;
    private final DeclaredRules rules;
    private final Background background;
    private final List<Twists> twists = new ArrayList<>();
    /** The digits of a code: the model's coordinates by track, and then the twists that were split from them. */
    private final List<Coordinate> digits = new ArrayList<>();
    /** Which of the model's coordinates each of the first digits is. */
    private final int[] order;

    private final Ranking ranking;
    private @Nullable Supplier<Optional<Stepper>> steppers;

    private CoordinatesCodec(Model model, DeclaredRules rules, Background background, List<int[]> seeds) {
        this.model = model;
        this.rules = rules;
        this.background = background;
        List<Coordinate> coordinates = model.coordinates();
        IntStream.Builder ordered = IntStream.builder();
        coordinates.stream().map(Coordinate::track).distinct().forEach(track -> {
            int[] pieces = IntStream.range(0, coordinates.size())
                    .filter(index -> coordinates.get(index).track() == track)
                    .toArray();
            Optional<Twists> split = Twists.of(coordinates, pieces, seeds);
            split.ifPresent(twists::add);
            for (int piece : pieces) {
                ordered.add(piece);
                digits.add(split.map(Twists::place).orElse(coordinates.get(piece)));
            }
        });
        order = ordered.build().toArray();
        twists.forEach(split -> digits.add(split.coordinate()));
        ranking = new Ranking(digits);
    }

    /** Empty if the coordinates do not tell the states apart, or have too many values. */
    static Optional<CoordinatesCodec> of(Problem problem) {
        DeclaredRules rules = (DeclaredRules) problem.rules();
        Model model = new Model(problem, () -> {});
        int count = model.coordinates().size();
        if (count == 0 || Ranking.sizeOf(model.coordinates()) > MOST_CODES) {
            return Optional.empty();
        }
        List<int[]> states = new ArrayList<>(problem.goals().orElse(List.of()));
        states.add(problem.start());
        List<int[]> seeds = new ArrayList<>();
        for (int[] state : states) {
            int[] values = new int[count];
            if (!model.read(state, new long[count], values)) {
                return Optional.empty();
            }
            seeds.add(values);
        }
        return Background.of(model, rules.declaredMoves(), states)
                .map(background -> new CoordinatesCodec(model, rules, background, seeds));
    }

    /** Whether the state has a code; all that it reaches then have one too. */
    boolean covers(int[] state) {
        long[] code = {rank(state)};
        int[] decoded = new int[state.length];
        if (code[0] >= 0) {
            decode(code, 0, decoded);
        }
        return code[0] >= 0 && Arrays.equals(decoded, state);
    }

    @Override
    public int words() {
        return 1;
    }

    @Override
    public OptionalLong denseSize() {
        return OptionalLong.of(ranking.size());
    }

    @Override
    public void encode(int[] state, long[] codes, int offset) {
        codes[offset] = rank(state);
        if (codes[offset] < 0) {
            throw new IllegalArgumentException("the moves cannot reach " + rules.print(state) + ", so it has no code");
        }
    }

    /** Negative for a state without coordinates. */
    private long rank(int[] state) {
        int[] values = new int[order.length];
        if (!model.read(state, new long[values.length], values)) {
            return -1;
        }
        int[] ranked = new int[digits.size()];
        for (int index = 0; index < twists.size(); index++) {
            ranked[order.length + index] = twists.get(index).split(values);
            if (ranked[order.length + index] < 0) {
                return -1;
            }
        }
        for (int index = 0; index < order.length; index++) {
            ranked[index] = values[order[index]];
        }
        return ranking.rank(ranked);
    }

    @Override
    public void decode(long[] codes, int offset, int[] state) {
        int[] ranked = new int[digits.size()];
        ranking.unrank(codes[offset], ranked);
        int[] values = new int[order.length];
        for (int index = 0; index < order.length; index++) {
            values[order[index]] = ranked[index];
        }
        for (int index = 0; index < twists.size(); index++) {
            twists.get(index).join(ranked[order.length + index], values);
        }
        background.write(state);
        model.write(values, state);
    }

    @Override
    public Optional<Stepper> stepper() {
        return steppers().get();
    }

    private synchronized Supplier<Optional<Stepper>> steppers() {
        if (steppers == null) {
            List<Move> moves = rules.declaredMoves();
            if (!moves.stream().flatMap(move -> move.conditions().stream()).allMatch(background::isSeen)) {
                steppers = Optional::empty;
            } else {
                RankStepper ranked = new RankStepper(model, digits);
                Optional<Stepper> tabled = TableStepper.of(model, digits);
                steppers = () -> tabled.or(() -> Optional.of(ranked.copy()));
            }
        }
        return steppers;
    }
}
