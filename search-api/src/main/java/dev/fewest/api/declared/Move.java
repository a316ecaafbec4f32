package dev.fewest.api.declared;

import dev.fewest.api.Moves;
import dev.fewest.api.Shape;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A declared move: legal where all its conditions hold, with effects that all read the state before it. Immutable. */
public final class Move {
    private final String name;
    private final long cost;
    private final Condition[] conditions;
    private final Effect[] effects;

    Move(String name, long cost, Set<Condition> conditions, List<Effect> effects) {
        this.name = name;
        this.cost = cost;
        this.conditions = conditions.toArray(new Condition[0]);
        this.effects = effects.toArray(new Effect[0]);
    }

    /** The name, which other moves may share. */
    public String name() {
        return name;
    }

    /** The cost. */
    public long cost() {
        return cost;
    }

    /** The conditions, as they were declared, without repeats. */
    public List<Condition> conditions() {
        return List.of(conditions);
    }

    /** The effects, in order of slot and at most one to a slot. Any that plainly changes nothing is left out. */
    public List<Effect> effects() {
        return List.of(effects);
    }

    /** Whether all the conditions hold. */
    public boolean isLegal(int[] state) {
        for (Condition condition : conditions) {
            if (!condition.holds(state)) {
                return false;
            }
        }
        return true;
    }

    /** A new array with the state after the effects, whether or not the move is legal. */
    public int[] after(int[] state) {
        int[] next = state.clone();
        write(state, next);
        return next;
    }

    /** Writes the effects into a copy of the state. */
    public void write(int[] state, int[] copy) {
        for (Effect effect : effects) {
            copy[effect.slot()] = effect.valueIn(state);
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Move that
                && name.equals(that.name)
                && cost == that.cost
                && Arrays.equals(conditions, that.conditions)
                && Arrays.equals(effects, that.effects);
    }

    @Override
    public int hashCode() {
        return ((name.hashCode() * 31 + Long.hashCode(cost)) * 31 + Arrays.hashCode(conditions)) * 31
                + Arrays.hashCode(effects);
    }

    /** All of the move, on one line. */
    @Override
    public String toString() {
        return name + " for " + cost + " when " + Arrays.toString(conditions) + " does " + Arrays.toString(effects);
    }

    /** Collects a move. Each method throws {@link IllegalArgumentException} for a slot or value outside the shape. */
    public static final class Builder {
        private final String name;
        private final Shape shape;
        private final Map<IntBuffer, int[]> knownMaps;
        private final Set<Condition> conditions = new LinkedHashSet<>();
        private final Map<Integer, Effect> effects = new TreeMap<>();
        private long cost = 1;

        Builder(String name, Shape shape, Map<IntBuffer, int[]> knownMaps) {
            this.name = name;
            this.shape = shape;
            this.knownMaps = knownMaps;
        }

        /** Sets the cost, from 0 to {@link Moves#MAX_COST}; by default it is 1. */
        public Builder cost(long newCost) {
            if (newCost < 0 || newCost > Moves.MAX_COST) {
                throw refusal("costs " + newCost + ", outside 0 to " + Moves.MAX_COST);
            }
            cost = newCost;
            return this;
        }

        /** Allows the move only when the slot holds the value. */
        public Builder when(int slot, int value) {
            return when(Condition.is(slot, value));
        }

        /** Forbids the move when the slot holds the value. */
        public Builder unless(int slot, int value) {
            return when(Condition.isNot(slot, value));
        }

        /** Allows the move only when the condition holds. */
        public Builder when(Condition condition) {
            if (!condition.fits(shape)) {
                throw refusal("tests " + condition + ", which does not fit " + shape);
            }
            conditions.add(condition);
            return this;
        }

        /** Puts a constant in the slot. */
        public Builder set(int slot, int value) {
            return add(new Effect(slot, Effect.NO_SOURCE, value, null));
        }

        /** Puts in {@code slot} what {@code source} held. */
        public Builder copy(int slot, int source) {
            return add(new Effect(slot, readable(source), 0, null));
        }

        /** Puts {@code map[v]} in {@code slot}, where {@code source} held {@code v}. The two may be one slot. */
        public Builder copy(int slot, int source, int[] map) {
            if (map.length != shape.size(readable(source))) {
                throw refusal("has a map of " + map.length + " values for slot " + source + ", which has "
                        + shape.size(source));
            }
            boolean changesNothing = IntStream.range(0, map.length).allMatch(value -> map[value] == value);
            return add(new Effect(slot, source, 0, changesNothing ? null : shared(map)));
        }

        /** Exchanges the values of two slots. */
        public Builder swap(int slot, int other) {
            return slot == other ? this : copy(slot, other).copy(other, slot);
        }

        Move build() {
            List<Effect> changes =
                    effects.values().stream().filter(this::changesState).toList();
            return new Move(name, cost, conditions, changes);
        }

        private boolean changesState(Effect effect) {
            return effect.isConstant()
                    ? !conditions.contains(Condition.is(effect.slot(), effect.valueFor(0)))
                    : effect.source() != effect.slot() || effect.isMapped();
        }

        private int[] shared(int[] map) {
            int[] known = knownMaps.get(IntBuffer.wrap(map));
            if (known == null) {
                known = map.clone();
                knownMaps.put(IntBuffer.wrap(known), known);
            }
            return known;
        }

        private int readable(int source) {
            if (source < 0 || source >= shape.slots()) {
                throw refusal("reads slot " + source + ", which is not in " + shape);
            }
            return source;
        }

        private Builder add(Effect effect) {
            if (!effect.fits(shape)) {
                throw refusal("has the effect " + effect + ", which does not fit " + shape);
            }
            if (effects.putIfAbsent(effect.slot(), effect) != null) {
                throw refusal("writes slot " + effect.slot() + " twice, but its effects are simultaneous");
            }
            return this;
        }

        private IllegalArgumentException refusal(String fault) {
            return new IllegalArgumentException("the move " + name + " " + fault);
        }
    }
}
