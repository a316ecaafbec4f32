package dev.fewest.wordladder;

import com.google.auto.service.AutoService;
import dev.fewest.api.InputException;
import dev.fewest.api.InstanceFile;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Picture;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Source;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** Word ladders: change one letter at a time, through words of a list, from one word to another. */
@AutoService(Puzzle.class)
public final class WordLadderPuzzle implements Puzzle {
    private static final Option WORDS =
            Option.file("words", "The word list, in any script; by default a small English one.");
    private static final int MAX_LETTERS = 100;
    private static final int RIGHT = 0x86D3A5;
    private static final int WRONG = 0xF6D38A;
    private static final double PITCH = 1.08;

    @Override
    public String name() {
        return "word-ladder";
    }

    @Override
    public String description() {
        return "Turn one word into another, a letter at a time, through words of a list; a move is the new word.";
    }

    @Override
    public List<Option> options() {
        return List.of(WORDS);
    }

    @Override
    public List<Source> examples() {
        return List.of(Source.of("cold warm"), Source.of("cat dog"));
    }

    @Override
    public Problem parse(Source source) {
        List<String> words = WordList.words(source.text());
        if (words.size() != 2) {
            throw new InputException("a ladder needs two words, not " + words.size() + ": write it as \"cold warm\"");
        }
        String first = WordList.fold(words.get(0));
        String last = WordList.fold(words.get(1));
        int length = WordList.length(first);
        if (Math.max(length, WordList.length(last)) > MAX_LETTERS) {
            throw new InputException("a word is too long: the most is " + MAX_LETTERS + " letters");
        }
        if (WordList.length(last) != length) {
            throw new InputException("'" + words.get(0) + "' has " + length + " letters and '" + words.get(1) + "' has "
                    + WordList.length(last) + ": give two words of the same length");
        }
        WordList list = listOf(source.options());
        for (String word : words) {
            if (!list.contains(WordList.fold(word))) {
                throw new InputException("'" + word + "' is not in "
                        + source.options()
                                .find(WORDS)
                                .map(file -> file + ": add it, or choose another word")
                                .orElse("the small built-in list: give a list of your own with --words FILE"));
            }
        }
        LadderRules rules = list.rules(length);
        int start = rules.indexOf(first);
        int target = rules.indexOf(last);
        return Problem.builder(this, source.withText(ladder(rules, start, target)), rules)
                .start(start)
                .goal(target)
                .restart(state -> source.withText(ladder(rules, state[0], target)))
                .reversible()
                .heuristic(new HammingHeuristic(rules, target))
                .validStates(state -> true)
                .picture(state -> tiles(rules, state[0], target))
                .build();
    }

    private static WordList listOf(Options options) {
        return options.isSet(WORDS) ? WordList.of(options.contents(WORDS).orElseThrow()) : WordList.builtIn();
    }

    private static String ladder(LadderRules rules, int start, int target) {
        return rules.word(start) + " " + rules.word(target);
    }

    private static Picture tiles(LadderRules rules, int word, int target) {
        int[] letters = rules.word(word).codePoints().toArray();
        int length = Math.min(letters.length, WordList.length(WordList.fold(rules.word(word))));
        Picture.Builder picture = Picture.builder(PITCH * (length - 1) + 1, 1);
        for (int position = 0; position < length; position++) {
            picture.add(Picture.Figure.box(Integer.toString(position), PITCH * position, 0, 1, 1)
                    .coloured(rules.agreeAt(position, word, target) ? RIGHT : WRONG)
                    .labelled(Character.toString(letters[position])));
        }
        return picture.line(rules.word(word)).build();
    }

    @Override
    public void split(InstanceFile file, Options options) {
        for (String line = file.nextLine(); line != null; line = file.nextLine()) {
            if (!line.isBlank() && !line.strip().startsWith("#")) {
                file.found(file.lineNumber(), line.strip());
            }
        }
    }

    /** Any word of the list, and any word of its length. */
    @Override
    public Optional<Source> random(RandomGenerator random, Options options) {
        WordList list = listOf(options);
        int[] lengths = list.lengths().stream()
                .filter(length -> length <= MAX_LETTERS)
                .mapToInt(Integer::intValue)
                .toArray();
        if (lengths.length == 0) {
            throw new InputException("the word list is empty: give --words a file with one word a line");
        }
        int start = random.nextInt(Arrays.stream(lengths).map(list::count).sum());
        int at = 0;
        while (start >= list.count(lengths[at])) {
            start -= list.count(lengths[at++]);
        }
        int target = random.nextInt(list.count(lengths[at]));
        return Optional.of(Source.of(ladder(list.rules(lengths[at]), start, target), options));
    }
}
