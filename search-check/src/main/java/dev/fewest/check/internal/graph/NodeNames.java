package dev.fewest.check.internal.graph;

import dev.fewest.api.InputException;
import java.text.Normalizer;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** The names of a graph's nodes, numbered in order of first mention, in a third of the memory of a map. */
final class NodeNames extends AbstractList<String> {
    private static final int GOLDEN = 0x9E3779B9;
    private static final Pattern IDLE_SIGNS = Pattern.compile("^0+(?=[0-9])|(?<=[0-9])\\.0*$|\\.$");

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

    /** The nodes that an option lists. A name from a table may hold spaces or commas, so whole names go first. */
    List<String> listedIn(String text) {
        if (find(text.strip()) >= 0) {
            return List.of(text.strip());
        }
        List<String> listed = new ArrayList<>();
        for (String piece : text.split("[,;]", -1)) {
            List<String> words = GraphText.words(piece);
            boolean several = words.stream().allMatch(word -> find(word) >= 0);
            listed.addAll(several && find(piece.strip()) < 0 ? words : List.of(piece.strip()));
        }
        return listed;
    }

    /** Refuses two names that differ only in letter case, Unicode form, a full stop or the zeros of a number. */
    void refuseLookalikes() {
        Map<String, String> byPlainForm = new HashMap<>();
        for (String name : this) {
            String plain = Normalizer.normalize(name, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
            plain = plain.contains(".") || plain.startsWith("0")
                    ? IDLE_SIGNS.matcher(plain).replaceAll("")
                    : plain;
            String other = plain.equals(name) ? null : find(plain) >= 0 ? plain : byPlainForm.put(plain, name);
            if (other != null) {
                throw new InputException(GraphText.quote(name) + " and " + GraphText.quote(other)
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
