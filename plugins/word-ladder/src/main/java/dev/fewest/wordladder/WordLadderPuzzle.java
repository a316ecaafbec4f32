package dev.fewest.wordladder;

import com.google.auto.service.AutoService;
import dev.fewest.api.Excerpt;
import dev.fewest.api.Heuristic;
import dev.fewest.api.InputException;
import dev.fewest.api.InstanceFile;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Picture;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Solvability;
import dev.fewest.api.Source;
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
    public String moveNotation() {
        return "A move is the next word.";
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
    public Problem parse(Source written) {
        Ladder ladder = Ladder.read(written.text());
        Source source = ladder.list().isPresent()
                ? Source.of(written.text(), written.options().without(WORDS.name()))
                : written;
        String first = WordFile.fold(ladder.first());
        String last = WordFile.fold(ladder.last());
        requireSameLength(ladder, Vocabulary.length(first), Vocabulary.length(last));
        Vocabulary list = ladder.list().map(Vocabulary::of).orElseGet(() -> listOf(source.options()));
        if (ladder.list().isEmpty()) {
            requireListed(ladder, list, source.options());
        }
        LadderRules rules =
                list.contains(first) ? list.rules(Vocabulary.length(first)) : list.rulesFrom(ladder.first());
        int start = rules.indexOf(first);
        int target = rules.indexOf(last);
        String end = list.contains(last) ? rules.word(target) : ladder.last();
        Problem.Builder problem = Problem.builder(this, source.withText(ladder.from(rules.word(start), end)), rules)
                .start(start)
                .restart(state -> source.withText(ladder.from(rules.print(state), end)))
                .validStates(state -> true);
        if (list.contains(first)) {
            problem.reversible();
        } else {
            problem.predecessors(rules::before);
        }
        if (!list.contains(last)) {
            return problem.goals(List.of())
                    .solvability(state -> Solvability.unsolvable(Excerpt.quoted(end) + " is not in the ladder's list"))
                    .build();
        }
        return problem.goal(target)
                .heuristic(Heuristic.consistent(
                        "hamming",
                        state -> rules.differences(state[0], target),
                        from -> state -> rules.differences(from[0], state[0])))
                .picture(state -> tiles(rules, state[0], target))
                .build();
    }

    private static void requireSameLength(Ladder ladder, int first, int last) {
        if (Math.max(first, last) > MAX_LETTERS) {
            throw new InputException("a word is too long: the most is " + MAX_LETTERS + " letters");
        }
        if (first != last) {
            throw new InputException("'" + ladder.first() + "' has " + first + " letters and '" + ladder.last()
                    + "' has " + last + ": give two words of the same length");
        }
    }

    /** A list of the user's own need not hold the first word. The built-in one must, as its gaps are no one's choice. */
    private static void requireListed(Ladder ladder, Vocabulary list, Options options) {
        for (String word : options.isSet(WORDS) ? List.of(ladder.last()) : List.of(ladder.first(), ladder.last())) {
            if (!list.contains(WordFile.fold(word))) {
                throw new InputException("'" + word + "' is not in "
                        + options.find(WORDS)
                                .map(file -> file + ": add it, or choose another word")
                                .orElse("the small built-in list: give a list of your own with --words FILE"));
            }
        }
    }

    private static Vocabulary listOf(Options options) {
        return options.isSet(WORDS) ? Vocabulary.of(options.contents(WORDS).orElseThrow()) : Vocabulary.builtIn();
    }

    private static Picture tiles(LadderRules rules, int word, int target) {
        int[] letters = rules.word(word).codePoints().toArray();
        int length = Math.min(letters.length, Vocabulary.length(WordFile.fold(rules.word(word))));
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
        if (options.isSet(WORDS)) {
            // A list that cannot be read is refused once, and not for each ladder.
            listOf(options);
        }
        LadderSplitter.split(file);
    }

    /** Any word of the list, and any word of its length. */
    @Override
    public Optional<Source> random(RandomGenerator random, Options options) {
        Vocabulary list = listOf(options);
        List<Integer> lengths =
                list.lengths().stream().filter(length -> length <= MAX_LETTERS).toList();
        if (lengths.isEmpty()) {
            throw new InputException("the word list is empty: give --words a file with one word a line");
        }
        int start = random.nextInt(lengths.stream().mapToInt(list::count).sum());
        int at = 0;
        while (start >= list.count(lengths.get(at))) {
            start -= list.count(lengths.get(at++));
        }
        int target = random.nextInt(list.count(lengths.get(at)));
        LadderRules rules = list.rules(lengths.get(at));
        return Optional.of(Source.of(rules.word(start) + " " + rules.word(target), options));
    }
}
