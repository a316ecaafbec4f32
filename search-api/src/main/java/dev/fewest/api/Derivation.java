package dev.fewest.api;

import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Goal;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.random.RandomGenerator;

/**
 * Works out what follows from shapes, declared rules and declared goals. {@code search-tables} provides it, and without that
 * nothing is derived. The host does this for every search; a puzzle or a tool needs it only to use the abilities outside one.
 */
public abstract class Derivation {
    /** The problem with all the abilities that can be derived, beside those that its puzzle gives. */
    public static Problem of(Problem problem) {
        return of(problem, () -> {});
    }

    /** As {@link #of(Problem)}. The work, and that of proofs of solvability, calls a checkpoint that may throw to end it. */
    public static Problem of(Problem problem, Runnable checkpoint) {
        Problem authored = problem.toBuilder().build();
        DeclaredRules rules = authored.declaredRules().orElse(null);
        return rules == null || Installed.FOUND.isEmpty()
                ? authored
                : authored.preparedBy(more -> Installed.FOUND.get().complete(authored, rules, checkpoint).toBuilder());
    }

    /** One of the states that this one can reach, each equally likely; empty unless the moves form a group. */
    public static Optional<int[]> shuffle(DeclaredRules rules, int[] state, RandomGenerator random) {
        return Installed.FOUND.flatMap(found -> found.shuffled(rules, state, random));
    }

    /** The distinct states that pass any of the goals, unless more than {@code most} vectors would have to be tried. */
    public static Optional<List<int[]>> states(List<Goal> anyOf, Shape shape, int most) {
        return Installed.FOUND.flatMap(found -> found.listed(anyOf, shape, most));
    }

    /** Implements {@link #of(Problem, Runnable)}. */
    protected abstract Problem complete(Problem problem, DeclaredRules rules, Runnable checkpoint);

    /** Implements {@link #shuffle}. */
    protected abstract Optional<int[]> shuffled(DeclaredRules rules, int[] state, RandomGenerator random);

    /** Implements {@link #states}. */
    protected abstract Optional<List<int[]>> listed(List<Goal> anyOf, Shape shape, int most);

    /** A stepper on one-word codes, in which each slot is the bits of its mask at its shift. */
    protected abstract Optional<Stepper> stepper(DeclaredRules rules, int[] shifts, int[] masks);

    /** A packer for slots of these sizes at these shifts, where each word takes the slots up to its end. */
    protected abstract Optional<Packer> packer(int[] sizes, int[] shifts, int[] wordEnds);

    /** The encoding half of {@link Codec#packed(Shape)}, tuned for one shape. */
    public interface Packer {
        /** Returns false, having written no sense, if a value is out of range. */
        boolean pack(int[] state, long[] codes, int offset);
    }

    /** A class of its own, so that the service is looked for only when it is first needed. */
    static final class Installed {
        static final Optional<Derivation> FOUND = ServiceLoader.load(
                        Derivation.class, Derivation.class.getClassLoader())
                .findFirst();

        private Installed() {}
    }
}
