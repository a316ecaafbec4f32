package dev.fewest.check.internal.graph;

import dev.fewest.api.InputException;
import dev.fewest.api.Problem;
import dev.fewest.api.Source;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A graph of any size in a few words. The start fans out to parallel lanes, which fan in to the goal. Every lane but the
 * best costs one more, so an engine that loses that lane, or skips a threshold, gives a wrong answer.
 *
 * @param count how many lanes there are
 * @param length the moves in a lane
 * @param fork the most branches at a node of the fans
 * @param best the number of the best lane, from 0
 */
public record Lanes(int count, int length, int fork, int best, Set<Trait> traits) {
    private static final int MOST = 10_000_000;
    private static final String OPENING = "lanes(";
    private static final Pattern SPELT =
            Pattern.compile("lanes\\(count=(\\d+),length=(\\d+),fork=(\\d+),best=(\\d+)((?:,[a-z-]+)*+)\\)");

    /** How lanes can differ from the plainest. */
    public enum Trait {
        /** Every move can be undone. */
        TWO_WAY,
        /** The other lanes are cut in the middle. */
        CUT,
        /** Moves cost 3, and the middle one of the other lanes 4. */
        COSTLY,
        /** The end of each lane is a goal. */
        MANY_GOALS,
        /** The estimate is what the best lane would cost from the same level. */
        INFORMED,
        /** The estimate is exact on the best lane and 0 on the others, which makes it look the worst. */
        MISLED,
        /** A third slot holds noise, so that hashes of states collide as those of random ones do. */
        NOISY
    }

    public Lanes(int count, int length, int fork, int best, Trait... traits) {
        this(count, length, fork, best, Set.of(traits));
    }

    /** The lanes of a problem that starts where they do. */
    public static Optional<Lanes> of(Problem problem) {
        return problem.rules() instanceof LaneGraph graph && problem.start()[0] == 0
                ? Optional.of(graph.lanes())
                : Optional.empty();
    }

    static boolean isSpeltBy(String text) {
        return text.startsWith(OPENING);
    }

    static Lanes parse(String text) {
        Matcher spelt = SPELT.matcher(text.replaceAll("\\s", ""));
        if (!spelt.matches()) {
            throw new InputException("write generated lanes as " + new Lanes(100, 3, 10, 7, Trait.CUT));
        }
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        for (String word : GraphText.words(spelt.group(5))) {
            traits.add(GraphText.constant(Trait.values(), word)
                    .orElseThrow(() -> new InputException("lanes cannot be " + word + ": use any of "
                            + GraphText.labels(EnumSet.allOf(Trait.class), ", "))));
        }
        int count = number(spelt.group(1), "count", 1, MOST);
        return new Lanes(
                count,
                number(spelt.group(2), "length", 1, MOST),
                number(spelt.group(3), "fork", 2, MOST),
                number(spelt.group(4), "best", 0, count - 1),
                traits);
    }

    private static int number(String text, String name, int min, int max) {
        long number = GraphText.whole(text);
        if (number < min || number > max) {
            throw new InputException("the " + name + " of lanes must be from " + min + " to " + max);
        }
        return (int) number;
    }

    /** The problem, whose rules and heuristic call {@code onUse}, in this process, each time that they have worked. */
    public Problem problem(Runnable onUse) {
        return new LaneGraph(this, onUse).problem(new GraphPuzzle(), Source.of(toString()));
    }

    public Problem problem() {
        return problem(() -> {});
    }

    /** The cost of the cheapest solution. */
    public long distance() {
        return goalLevel() * moveCost();
    }

    /** How many states there are, roughly. */
    public long states() {
        return count * (length + 3L);
    }

    public String describe() {
        return String.format(Locale.ROOT, "%,d lane%s of length %,d", count, count == 1 ? "" : "s", length);
    }

    boolean has(Trait trait) {
        return traits.contains(trait);
    }

    long moveCost() {
        return has(Trait.COSTLY) ? 3 : 1;
    }

    /** The moves from the start to a lane. */
    int fanDepth() {
        int depth = 1;
        for (long reach = fork; reach < count; reach *= fork) {
            depth++;
        }
        return depth;
    }

    int goalLevel() {
        return (has(Trait.MANY_GOALS) ? 1 : 2) * fanDepth() + length;
    }

    /** Proposals for shrinking, boldest first. */
    List<Lanes> simpler() {
        List<Lanes> simpler = new ArrayList<>();
        simpler.add(new Lanes(count, length, Math.max(2, count), count - 1, traits));
        for (int cut = count / 2; cut > 0; cut /= 2) {
            int left = count - cut;
            int branches = Math.max(2, Math.min(fork, left));
            simpler.add(new Lanes(left, length, branches, best < left ? best : best - cut, traits));
            simpler.add(new Lanes(left, length, branches, left - 1, traits));
        }
        for (int cut = length / 2; cut > 0; cut /= 2) {
            simpler.add(new Lanes(count, length - cut, fork, best, traits));
        }
        for (Trait trait : EnumSet.allOf(Trait.class)) {
            Trait[] others = traits.stream().filter(other -> other != trait).toArray(Trait[]::new);
            simpler.add(new Lanes(count, length, fork, best, others));
        }
        return simpler;
    }

    @Override
    public String toString() {
        return OPENING + "count=" + count + ",length=" + length + ",fork=" + fork + ",best=" + best
                + (traits.isEmpty() ? "" : ",") + GraphText.labels(traits, ",") + ")";
    }
}
