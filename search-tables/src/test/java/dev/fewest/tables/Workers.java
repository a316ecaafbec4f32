package dev.fewest.tables;

import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Shape;
import dev.fewest.api.Source;
import dev.fewest.api.declared.Condition;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Goal;
import dev.fewest.api.declared.Move;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/**
 * Seeded rules that are nearly symmetric and nearly independent: like workers walk the same one-way edges, some of which
 * are free, use a shared tool or are blocked by other workers. Most seeds break the pattern in one place. An instance is a
 * seed, negative for a large one. The last slot is the tool.
 */
final class Workers implements Puzzle {
    private enum Flaw {
        NONE,
        COST,
        GOAL,
        SECOND_GOAL,
        MISSING_MOVE,
        CONDITION,
        EFFECT
    }

    static Problem problem(long seed) {
        return new Workers().parse(Source.of(Long.toString(seed)));
    }

    @Override
    public String name() {
        return "workers";
    }

    @Override
    public List<Source> examples() {
        return List.of(Source.of("1"));
    }

    @Override
    public Problem parse(Source source) {
        long seed = Long.parseLong(source.text());
        Random random = new Random(new SplittableRandom(seed).nextLong());
        Flaw flaw = Flaw.values()[random.nextInt(Flaw.values().length)];
        int workers = seed < 0 ? 5 : random.nextInt(3, 5);
        int places = seed < 0 ? 8 : random.nextInt(3, 6);
        int[] sizes = new int[workers + 1];
        Arrays.fill(sizes, places);
        sizes[workers] = 3;
        DeclaredRules.Builder rules = DeclaredRules.builder(Shape.of(sizes));
        // High costs are counted in larger units, and rounded.
        long scale = random.nextInt(6) == 0 ? 1_000_003 : 1;
        int edges = places + random.nextInt(1, 5);
        int flawed = random.nextInt(edges * workers);
        for (int edge = 0; edge < edges; edge++) {
            int from = edge < places ? edge : random.nextInt(places);
            int to = (from + (edge < places ? 1 : random.nextInt(1, places))) % places;
            long cost = random.nextInt(5) == 0 ? 0 : random.nextInt(1, 5);
            int kind = random.nextInt(9);
            int value = random.nextInt(3);
            for (int worker = 0; worker < workers; worker++) {
                Flaw here = edge * workers + worker == flawed ? flaw : Flaw.NONE;
                if (here != Flaw.MISSING_MOVE) {
                    Move.Builder move =
                            rules.move("w" + worker).when(worker, from).set(worker, to);
                    move.cost(scale * (here == Flaw.COST ? cost ^ 3 : cost));
                    tie(move, kind, value, worker, workers, to);
                    if (here == Flaw.CONDITION) {
                        move.unless((worker + 1) % workers, random.nextInt(places));
                    } else if (here == Flaw.EFFECT) {
                        move.set((worker + 1) % workers, random.nextInt(places));
                    }
                }
            }
        }
        rules.move("fetch").cost(scale).when(workers, 0).set(workers, random.nextInt(1, 3));
        int[] start = Arrays.stream(sizes).map(random::nextInt).toArray();
        return Problem.builder(this, source, rules.build())
                .start(start)
                .declaredGoals(goals(flaw, workers, places, random))
                .build();
    }

    private static void tie(Move.Builder move, int kind, int value, int worker, int workers, int to) {
        if (kind == 0) {
            move.when(workers, value).set(workers, (value + 1) % 3);
        } else if (kind == 1) {
            move.unless(workers, value);
        } else if (kind == 2) {
            move.copy(workers, workers, new int[] {1, value, 0});
        }
        for (int other = 0; kind == 3 && other < workers; other++) {
            if (other != worker) {
                move.unless(other, to);
            }
        }
    }

    private static List<Goal> goals(Flaw flaw, int workers, int places, Random random) {
        int home = random.nextInt(places);
        List<Condition> conditions = new ArrayList<>();
        for (int worker = 0; worker < workers; worker++) {
            conditions.add(Condition.is(worker, home));
        }
        Goal alike = Goal.where(conditions);
        int odd = random.nextInt(workers);
        conditions.set(odd, random.nextBoolean() ? Condition.isNot(odd, home) : Condition.is(odd, (home + 1) % places));
        Goal broken = Goal.where(conditions);
        return flaw == Flaw.GOAL ? List.of(broken) : flaw == Flaw.SECOND_GOAL ? List.of(alike, broken) : List.of(alike);
    }
}
