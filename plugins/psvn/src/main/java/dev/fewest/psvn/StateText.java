package dev.fewest.psvn;

import dev.fewest.api.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Reads and prints states. */
record StateText(List<Domain> positions) {
    int[] read(String text) {
        try {
            return read(wordsOf(text));
        } catch (InputException notBySpacesAlone) {
            // A value may hold these, so they part values only where spaces alone do not give a state.
            return read(wordsOf(text.replaceAll("[,\\[\\]]", " ")));
        }
    }

    private int[] read(List<Token> words) {
        if (words.size() != positions.size()) {
            throw new InputException("a state has " + positions.size() + " values, not " + words.size()
                    + ": give one for each position, between spaces");
        }
        int[] state = new int[words.size()];
        for (int position = 0; position < state.length; position++) {
            Domain domain = positions.get(position);
            state[position] = domain.valueOf(words.get(position).key());
            if (state[position] == Domain.NO_VALUE) {
                throw new InputException(words.get(position).quoted() + " is no value of position " + (position + 1)
                        + ": use one of " + domain.choices());
            }
        }
        return state;
    }

    private static List<Token> wordsOf(String text) {
        List<Token> words = new ArrayList<>();
        for (Tokens tokens = new Tokens("", text); tokens.peek() != null; ) {
            words.add(tokens.take(""));
        }
        return words;
    }

    String print(int[] state) {
        StringJoiner text = new StringJoiner(" ");
        for (int position = 0; position < state.length; position++) {
            text.add(positions.get(position).spell(state[position]));
        }
        return text.toString();
    }
}
