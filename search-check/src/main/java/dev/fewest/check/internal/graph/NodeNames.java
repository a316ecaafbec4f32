package dev.fewest.check.internal.graph;

import dev.fewest.api.InputException;
import java.text.Normalizer;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;

/** The names of a graph's nodes, numbered in order of first mention, in a third of the memory of a map. */
final class NodeNames extends AbstractList<String> {
    private static final int GOLDEN = 0x9E3779B9;
    private static final Pattern IDLE_SIGNS = Pattern.compile("^\\+?0*(?=[0-9])|(?<=[0-9])\\.0*$|\\.$");

    private String[] names = new String[8];

    /** Open addressing; an entry is a node's number plus one. */
    private int[] table = new int[2 * names.length];

    private int size;

    /** The node's number, or -1. */
    int find(String name) {
        return table[slotOf(name)] - 1;
    }

    /** The node's number, which is the next one if the name is new. */
    int number(String name) {
        int slot = slotOf(name);
        if (table[slot] > 0) {
            return table[slot] - 1;
        }
        if (name.length() > GraphText.MAX_NAME) {
            throw new InputException("the name " + GraphText.quote(name) + " is too long: use at most "
                    + GraphText.MAX_NAME + " characters");
        }
        GraphText.requireWithinLimits(size + 1L, 0);
        names[size++] = name;
        table[slot] = size;
        if (size == names.length) {
            names = Arrays.copyOf(names, 2 * size);
            table = new int[2 * names.length];
            for (int node = 0; node < size; node++) {
                table[slotOf(names[node])] = node + 1;
            }
        }
        return size - 1;
    }

    /** Refuses two names that differ only in letter case, Unicode form, a full stop or the zeros of a number. */
    void refuseLookalikes() {
        NodeNames plain = new NodeNames();
        for (int node = 0; node < size; node++) {
            String folded =
                    Normalizer.normalize(names[node], Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
            int first = plain.number(IDLE_SIGNS.matcher(folded).replaceAll(""));
            if (first != node) {
                throw new InputException(GraphText.quote(names[first]) + " and " + GraphText.quote(names[node])
                        + " could be one node or two: spell them alike, or add --names exact");
            }
        }
    }

    private int slotOf(String name) {
        int slot = (name.hashCode() * GOLDEN) >>> Integer.numberOfLeadingZeros(table.length - 1);
        while (table[slot] > 0 && !names[table[slot] - 1].equals(name)) {
            slot = (slot + 1) & (table.length - 1);
        }
        return slot;
    }

    @Override
    public String get(int node) {
        return names[Objects.checkIndex(node, size)];
    }

    @Override
    public int size() {
        return size;
    }
}
