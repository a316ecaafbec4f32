package dev.fewest.tables.internal.derive;

import dev.fewest.api.Moves;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import dev.fewest.api.declared.Condition;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Move;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Lists the legal moves of {@link DeclaredRules} in the same order, without trying each. It takes the moves 64 at a time:
 * each slot that they test has a mask of the moves that its value allows, and a few masks usually rule out all 64.
 * Immutable.
 */
public final class MoveIndex implements Rules {
    /** A larger slot has no masks, and its conditions are tested one by one. */
    private static final int MOST_VALUES = 1 << 10;

    private static final long MOST_MASKS = 1 << 22;

    private final DeclaredRules rules;
    private final Move[] moves;
    private final Block[] blocks;

    MoveIndex(DeclaredRules rules) {
        this.rules = rules;
        moves = rules.declaredMoves().toArray(new Move[0]);
        blocks = new Block[(moves.length + Long.SIZE - 1) / Long.SIZE];
        for (int block = 0; block < blocks.length; block++) {
            blocks[block] = new Block(block * Long.SIZE);
        }
    }

    /** Writes the ids of the state's legal moves into {@code ids}, which has room for all, and returns how many. */
    public int legal(int[] state, int[] ids) {
        int count = 0;
        for (Block block : blocks) {
            for (long rest = block.legal(state); rest != 0; rest &= rest - 1) {
                ids[count++] = block.first + Long.numberOfTrailingZeros(rest);
            }
        }
        return count;
    }

    @Override
    public void moves(int[] state, Moves out) {
        for (Block block : blocks) {
            for (long rest = block.legal(state); rest != 0; rest &= rest - 1) {
                int id = block.first + Long.numberOfTrailingZeros(rest);
                moves[id].write(state, out.add(id, moves[id].cost()));
            }
        }
    }

    @Override
    public Shape shape() {
        return rules.shape();
    }

    @Override
    public boolean unitCosts() {
        return rules.unitCosts();
    }

    /** Up to 64 moves with consecutive ids, one to a bit. */
    private final class Block {
        private final int first;
        private final long all;
        /** The slots that have masks, those that allow the least first. */
        private final int[] slots;

        private final long[][] masks;
        /** The moves with a condition that no mask covers. */
        private long unsure;

        Block(int first) {
            this.first = first;
            int count = Math.min(Long.SIZE, moves.length - first);
            all = -1L >>> -count;
            Map<Integer, long[]> bySlot = new TreeMap<>();
            long room = MOST_MASKS / blocks.length;
            for (int bit = 0; bit < count; bit++) {
                for (Condition condition : moves[first + bit].conditions()) {
                    int size = shape().size(condition.slot());
                    long[] allowed = bySlot.get(condition.slot());
                    if (allowed == null && size <= Math.min(room, MOST_VALUES)) {
                        allowed = new long[size];
                        Arrays.fill(allowed, all);
                        bySlot.put(condition.slot(), allowed);
                        room -= size;
                    }
                    if (allowed == null || condition.kind() == Condition.Kind.SAME) {
                        unsure |= 1L << bit;
                    } else {
                        exclude(condition, 1L << bit, allowed);
                    }
                }
            }
            List<Map.Entry<Integer, long[]>> tested = new ArrayList<>(bySlot.entrySet());
            tested.sort(Comparator.comparingDouble(entry -> meanAllowed(entry.getValue())));
            slots = new int[tested.size()];
            masks = new long[slots.length][];
            for (int index = 0; index < slots.length; index++) {
                slots[index] = tested.get(index).getKey();
                masks[index] = tested.get(index).getValue();
            }
        }

        private static void exclude(Condition condition, long move, long[] allowed) {
            for (int value = 0; value < allowed.length; value++) {
                if ((value == condition.operand()) != (condition.kind() == Condition.Kind.IS)) {
                    allowed[value] &= ~move;
                }
            }
        }

        private static double meanAllowed(long[] allowed) {
            double sum = 0;
            for (long mask : allowed) {
                sum += Long.bitCount(mask);
            }
            return sum / allowed.length;
        }

        long legal(int[] state) {
            long legal = all;
            for (int index = 0; index < slots.length && legal != 0; index++) {
                legal &= masks[index][state[slots[index]]];
            }
            for (long rest = legal & unsure; rest != 0; rest &= rest - 1) {
                if (!moves[first + Long.numberOfTrailingZeros(rest)].isLegal(state)) {
                    legal ^= Long.lowestOneBit(rest);
                }
            }
            return legal;
        }
    }
}
