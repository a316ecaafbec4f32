package dev.fewest.psvn;

import dev.fewest.api.InputException;
import dev.fewest.api.Picture;
import dev.fewest.api.Picture.Figure;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

/** Reads, prints and draws states. */
record StateText(List<Domain> positions) {
    private static final int PAGE_WIDTH = 76;
    private static final int MOST_ACROSS = 24;
    private static final int[] COLOURS = {0xE2E8F0, 0xF6D38A, 0x86D3A5, 0x93C5FD, 0xFCA5A5, 0xD8B4FE, 0xFDBA74, 0x99E6E0
    };

    int[] read(String text) {
        List<Token> words = wordsOf(text);
        if (!areValues(words)) {
            // A value may hold these, so they part values only where spaces alone do not give a state.
            words = wordsOf(text.replaceAll("[,\\[\\]]", " "));
        }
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

    private boolean areValues(List<Token> words) {
        boolean all = words.size() == positions.size();
        for (int position = 0; all && position < words.size(); position++) {
            all = positions.get(position).valueOf(words.get(position).key()) != Domain.NO_VALUE;
        }
        return all;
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

    /** Rows of equal cells. A value glides from state to state if no two positions hold the same. */
    Picture draw(int[] state) {
        int letters = 0;
        Set<String> distinct = new HashSet<>();
        for (int position = 0; position < state.length; position++) {
            Domain domain = positions.get(position);
            distinct.add(domain.spell(state[position]));
            letters = Math.max(letters, domain.longest());
        }
        int fitting = Math.max(1, Math.min(MOST_ACROSS, PAGE_WIDTH / (letters + 2)));
        int rows = (state.length + fitting - 1) / fitting;
        int across = (state.length + rows - 1) / rows;
        double wide = Math.max(1, letters * 0.4);
        Picture.Builder picture = Picture.builder((wide + 0.2) * across - 0.2, 1.2 * rows - 0.2);
        StringBuilder line = new StringBuilder();
        for (int position = 0; position < state.length; position++) {
            String label = positions.get(position).spell(state[position]);
            int row = position / across;
            String id = distinct.size() == state.length ? "value " + label : "position " + position;
            picture.add(Figure.box(id, (wide + 0.2) * (position % across), 1.2 * row, wide, 1)
                    .coloured(COLOURS[state[position] % COLOURS.length])
                    .labelled(label));
            // Two spaces leave room for the mark of a change.
            line.append(label).append(" ".repeat(letters + 2 - label.length()));
            if ((position + 1) % across == 0 || position == state.length - 1) {
                picture.line(line.toString().stripTrailing());
                line.setLength(0);
            }
        }
        return picture.build();
    }
}
