package dev.fewest.check.internal.engine;

import dev.fewest.api.Shape;
import dev.fewest.api.declared.Condition;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Move;
import dev.fewest.check.internal.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Seeded declared rules, with a state to start from. */
final class RandomMoves {
    private static final int MOST_SUMS = 1_500;

    final DeclaredRules rules;
    final int[] origin;
    final boolean reversible;

    /** The slots, those that the moves change first: the first slots, the last, or any. */
    final List<Integer> moved;

    private final Random random;
    private final boolean costly;

    /** The moves permute {@code degree} pieces; with 1 they add to slots, and with 0 they are a planning task. Seed 0 gives the plainest. */
    RandomMoves(int slots, int degree, long seed) {
        random = new Random(new SplittableRandom(seed).nextLong());
        moved = new ArrayList<>(IntStream.range(0, slots).boxed().toList());
        switch (random.nextInt(3)) {
            case 0 -> Collections.shuffle(moved, random);
            case 1 -> Collections.reverse(moved);
            default -> {}
        }
        costly = seed > 0 && random.nextInt(4) == 0;
        reversible = degree > 1 && (seed == 0 || random.nextInt(4) > 0);
        origin = new int[slots];
        rules = (degree == 0
                        ? task()
                        : degree == 1 ? sums(seed == 0) : group(degree, seed == 0 ? 0 : random.nextInt(6)))
                .build();
    }

    /** Each move permutes several orbits alike, so that it may change every slot. */
    private DeclaredRules.Builder group(int degree, int kind) {
        boolean sliding = kind == 3;
        int alike = kind == 4 ? 2 : 1;
        int twists = kind == 5 && degree <= 4 ? random.nextInt(2, 4) : 1;
        int orbits = sliding || random.nextBoolean() ? 1 : origin.length / degree;
        int values = origin.length * twists;
        Arrays.setAll(origin, slot -> slot / alike * twists);
        DeclaredRules.Builder group = DeclaredRules.builder(
                alike * twists == 1 ? Shape.permutation(values) : Shape.uniform(origin.length, values));
        for (int id = random.nextInt(2, 5) + (sliding ? degree : 0); id > 0; id--) {
            int[] from = Vectors.random(Shape.permutation(degree), random);
            long cost = costly ? random.nextInt(1, 5) : 1;
            Move.Builder move = group.move("m" + id).cost(cost);
            Move.Builder back = reversible ? group.move("m" + id + "'").cost(cost) : null;
            int[] twist = random.ints(degree, 0, twists).toArray();
            for (int at = 0; at < (sliding ? 2 : orbits * degree); at++) {
                int slot = moved.get(sliding ? from[at] : at);
                int source = moved.get(sliding ? from[1 - at] : at - at % degree + from[at % degree]);
                move.copy(slot, source, twisted(values, twists, twist[at % degree]));
                if (back != null) {
                    back.copy(source, slot, twisted(values, twists, twists - twist[at % degree]));
                }
            }
            if (sliding) {
                move.when(moved.get(from[0]), moved.get(0));
                Optional.ofNullable(back).ifPresent(undo -> undo.when(moved.get(from[1]), moved.get(0)));
            }
        }
        return group;
    }

    private static int[] twisted(int values, int twists, int by) {
        return IntStream.range(0, values)
                .map(value -> value - value % twists + (value + by) % twists)
                .toArray();
    }

    /** As in Lights Out, each move adds to some slots, so all moves commute. Unless it is {@code large}, they are few. */
    private DeclaredRules.Builder sums(boolean large) {
        int modulus = large ? 2 : random.nextInt(2, 7);
        int[] sizes = random.ints(origin.length, 0, 3)
                .map(kind -> kind == 0 && modulus % 2 == 0 ? 2 : modulus)
                .toArray();
        moved.subList(0, 2).forEach(slot -> sizes[slot] = modulus);
        DeclaredRules.Builder sums = DeclaredRules.builder(Shape.of(sizes));
        int touched = large || random.nextBoolean() ? 3 : origin.length;
        for (int id = large ? origin.length : random.nextInt(2, 1 + (int) (Math.log(MOST_SUMS) / Math.log(modulus)));
                id > 0;
                id--) {
            Move.Builder move = sums.move("m" + id).cost(costly ? random.nextInt(4) : 1);
            random.ints(touched, 0, large ? origin.length : Math.min(origin.length, 2 * touched))
                    .distinct()
                    .map(moved::get)
                    .forEach(slot ->
                            move.copy(slot, slot, twisted(sizes[slot], sizes[slot], random.nextInt(1, sizes[slot]))));
        }
        return sums;
    }

    /** Conditions and effects of every kind on a few slots, among others that only make the state long. */
    private DeclaredRules.Builder task() {
        int changing = Math.min(origin.length, random.nextInt(3, 6));
        int values = random.nextInt(2, 5);
        int[] sizes = random.ints(origin.length, 0, 3)
                .map(kind -> kind == 0 ? values : kind == 1 ? 17 : 300)
                .toArray();
        moved.subList(0, changing).forEach(slot -> sizes[slot] = values);
        Arrays.setAll(origin, slot -> random.nextInt(sizes[slot]));
        DeclaredRules.Builder task = DeclaredRules.builder(Shape.of(sizes));
        for (int id = random.nextInt(3, 15); id > 0; id--) {
            Move.Builder move = task.move("m" + id).cost(costly ? random.nextInt(4) : 1);
            int[] slots = IntStream.of(Vectors.random(Shape.permutation(changing), random))
                    .map(moved::get)
                    .toArray();
            for (int left = random.nextInt(3); left > 0; left--) {
                int slot = slots[random.nextInt(changing)];
                switch (random.nextInt(6)) {
                    case 0 -> move.when(Condition.same(slot, slots[0]));
                    case 1, 2 -> move.unless(slot, random.nextInt(values));
                    default -> move.when(slot, random.nextInt(values));
                }
            }
            for (int at = random.nextInt(2); at >= 0; at--) {
                switch (random.nextInt(5)) {
                    case 0 -> move.copy(slots[at], slots[1 - at]);
                    case 1 ->
                        move.copy(
                                slots[at],
                                slots[random.nextInt(2)],
                                random.ints(values, 0, values).toArray());
                    default -> move.set(slots[at], random.nextInt(values));
                }
            }
        }
        return task;
    }
}
