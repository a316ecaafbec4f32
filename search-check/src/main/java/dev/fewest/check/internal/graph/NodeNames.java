package dev.fewest.check.internal.graph;

import dev.fewest.api.InputException;
import java.text.Normalizer;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** The names of a graph's nodes, numbered in order of first mention. */
final class NodeNames extends AbstractList<String> {
    private static final Pattern IDLE_SIGNS = Pattern.compile("^0+(?=[0-9])|(?<=[0-9])\\.0*$|\\.$");

    private final List<String> names = new ArrayList<>();
    private final Map<String, Integer> numbers = new HashMap<>();

    /** The node's number, or -1. */
    int find(String name) {
        return numbers.getOrDefault(name, -1);
    }

    /** The node's number, which is the next one if the name is new. */
    int number(String name) {
        return numbers.computeIfAbsent(name, this::append);
    }

    private int append(String name) {
        if (name.length() > GraphText.MAX_NAME) {
            throw new InputException("the name " + GraphText.quote(name) + " is too long: use at most "
                    + GraphText.MAX_NAME + " characters");
        }
        GraphText.requireWithinLimits(size() + 1L, 0);
        names.add(name);
        return size() - 1;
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

    @Override
    public String get(int node) {
        return names.get(node);
    }

    @Override
    public int size() {
        return names.size();
    }
}
