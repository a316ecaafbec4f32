package dev.fewest.tables.internal.model;

import java.util.Arrays;
import java.util.List;

/** Lists the moves that some coordinates all allow, without trying each. Immutable. */
public final class MoveMasks {
    /** How many words a set of moves takes. */
    public final int words;

    private final long[] all;
    private final long[][] allowed;
    private final long[][] changing;

    /** Each table is like {@link Coordinate#next}. */
    public MoveMasks(List<int[]> tables, int moves) {
        words = (moves + Long.SIZE - 1) / Long.SIZE;
        all = new long[words];
        Arrays.fill(all, -1);
        all[words - 1] = -1L >>> -moves;
        allowed = new long[tables.size()][];
        changing = new long[tables.size()][];
        for (int index = 0; index < allowed.length; index++) {
            int[] table = tables.get(index);
            allowed[index] = new long[table.length / moves * words];
            changing[index] = new long[allowed[index].length];
            for (int entry = 0; entry < table.length; entry++) {
                int value = entry / moves;
                int move = entry % moves;
                int word = value * words + move / Long.SIZE;
                allowed[index][word] |= table[entry] == Coordinate.ILLEGAL ? 0 : 1L << move;
                changing[index][word] |= table[entry] == value ? 0 : 1L << move;
            }
        }
    }

    /** Writes the moves that the values allow into {@code moves}, and returns how many there are. */
    public int legal(int[] values, int[] moves) {
        int count = 0;
        for (int word = 0; word < words; word++) {
            for (long rest = allowedByFirst(allowed.length, values, word); rest != 0; rest &= rest - 1) {
                moves[count++] = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
            }
        }
        return count;
    }

    /** Of the 64 moves of a word, those that the first so many values all allow. */
    public long allowedByFirst(int count, int[] values, int word) {
        long legal = all[word];
        for (int index = 0; index < count; index++) {
            legal &= allowedBy(index, values[index], word);
        }
        return legal;
    }

    public long allowedBy(int coordinate, int value, int word) {
        return allowed[coordinate][value * words + word];
    }

    /** Likewise, those that change the value or that it does not allow. */
    public long changing(int coordinate, int value, int word) {
        return changing[coordinate][value * words + word];
    }
}
