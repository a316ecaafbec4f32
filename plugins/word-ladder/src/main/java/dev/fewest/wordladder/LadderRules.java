package dev.fewest.wordladder;

import dev.fewest.api.Moves;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The words of one length. A state is a word's index, and so is the id of the move that leads to it. */
final class LadderRules implements Rules {
    private static final int[] ALONE = {};

    private final List<String> folded;
    private final List<String> spellings;
    private final int[][] letters;

    /** By position and word, the words that differ from it there alone, itself included. Words share these arrays. */
    private final int[][][] groups;

    /** A first word that is not in the list, so that no move leads to it; negative if there is none. */
    private final int outsider;

    LadderRules(SortedMap<String, String> words, String foldedOutsider) {
        folded = List.copyOf(words.keySet());
        outsider = Collections.binarySearch(folded, foldedOutsider);
        spellings = List.copyOf(words.values());
        letters = folded.stream().map(word -> word.codePoints().toArray()).toArray(int[][]::new);
        groups = IntStream.range(0, letters[0].length).mapToObj(this::groupsAt).toArray(int[][][]::new);
    }

    private int[][] groupsAt(int position) {
        Map<String, List<Integer>> byRest = new HashMap<>();
        for (int word = 0; word < letters.length; word++) {
            int[] all = letters[word];
            String rest = new String(all, 0, position) + new String(all, position + 1, all.length - position - 1);
            byRest.computeIfAbsent(rest, key -> new ArrayList<>()).add(word);
        }
        int[][] byWord = new int[letters.length][];
        for (List<Integer> members : byRest.values()) {
            int[] group = members.size() == 1
                    ? ALONE
                    : members.stream().mapToInt(Integer::intValue).toArray();
            members.forEach(word -> byWord[word] = group);
        }
        return byWord;
    }

    int indexOf(String foldedWord) {
        return Collections.binarySearch(folded, foldedWord);
    }

    String word(int index) {
        return spellings.get(index);
    }

    boolean agreeAt(int position, int word, int other) {
        return letters[word][position] == letters[other][position];
    }

    int differences(int word, int other) {
        int differences = 0;
        for (int position = 0; position < groups.length; position++) {
            differences += agreeAt(position, word, other) ? 0 : 1;
        }
        return differences;
    }

    @Override
    public Shape shape() {
        return Shape.of(letters.length);
    }

    @Override
    public void moves(int[] state, Moves out) {
        addNeighbours(state, outsider, out);
    }

    void before(int[] state, Moves out) {
        if (state[0] != outsider) {
            addNeighbours(state, -1, out);
        }
    }

    private void addNeighbours(int[] state, int except, Moves out) {
        for (int[][] byWord : groups) {
            for (int other : byWord[state[0]]) {
                if (other != state[0] && other != except) {
                    out.add(other)[0] = other;
                }
            }
        }
    }

    @Override
    public String moveName(int[] state, int move) {
        return word(move);
    }

    @Override
    public List<String> readMoves(int[] start, List<String> typed) {
        return typed.stream().map(this::asListed).toList();
    }

    private String asListed(String typed) {
        int index = indexOf(WordFile.fold(typed));
        return index < 0 ? typed : word(index);
    }

    @Override
    public String print(int[] state) {
        return word(state[0]);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LadderRules that && outsider == that.outsider && spellings.equals(that.spellings);
    }

    @Override
    public int hashCode() {
        return 31 * spellings.size() + word(0).hashCode();
    }
}
