package dev.fewest.lock;

import com.google.auto.service.AutoService;
import dev.fewest.api.Heuristic;
import dev.fewest.api.InstanceFile;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Solvability;
import dev.fewest.api.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The combination lock with deadends: turn one wheel one step at a time until it shows the target. */
@AutoService(Puzzle.class)
public final class LockPuzzle implements Puzzle {
    private static final Option DEADENDS =
            Option.of("deadends", "A,B", "Combinations that the lock must never show, with commas between them.");
    private static final Option DEADENDS_FILE = Option.file("deadends-file", "A file of more deadends.");
    private static final Option START = Option.of("start", "CODE", "The first combination; all zeros by default.");
    private static final Option WHEELS = Option.integer(
                    "wheels", "N", "How many wheels the lock has, up to 64.", 1, Dial.MAX_WHEELS)
            .withDefault("4");
    private static final Option DIGITS = Option.integer(
                    "digits", "N", "How many digits a wheel has, from 2 to 36.", 2, Dial.MAX_DIGITS)
            .withDefault("10");

    private record Parsed(String listed, String filed, LockRules rules, OdometerEncoder encoder) {}

    /** The rules that were read last, since a batch often shares one long list of deadends. */
    private volatile @Nullable Parsed latest;

    @Override
    public String name() {
        return "lock";
    }

    @Override
    public String description() {
        return "Turn a lock's wheels to the target without showing a deadend; 1+ turns the leftmost wheel up.";
    }

    @Override
    public String moveNotation() {
        return "A move is a wheel, counted from the left, and + for up or - for down, such as 1+.";
    }

    @Override
    public List<Option> options() {
        return List.of(DEADENDS, DEADENDS_FILE, START, WHEELS, DIGITS);
    }

    @Override
    public List<Source> examples() {
        return List.of(
                Source.of("0202").withOption(DEADENDS, "0201,0101,0102,1212,2002"),
                Source.of("314").withOption(WHEELS, "3").withOption(DIGITS, "5"));
    }

    @Override
    public Problem parse(Source written) {
        Source source = withPartsAsOptions(written);
        Parsed parsed = parsed(source.options());
        LockRules rules = parsed.rules();
        Dial dial = rules.dial();
        int[] target = dial.read(source.text(), "target");
        Problem.Builder builder = Problem.builder(this, source, rules)
                .start(startOf(source.options(), dial))
                .goals(rules.deadends().contains(target) ? List.of() : List.of(target))
                .restart(state -> source.withOption(START, dial.print(state)))
                .inverses(rules::inverse)
                .heuristic(Heuristic.consistent(
                        "manhattan", state -> dial.turns(state, target), start -> state -> dial.turns(start, state)))
                .encoder(parsed.encoder())
                .solvability(state -> solvability(rules, state, target))
                .validStates(state -> true)
                .picture(state -> LockPicture.of(rules, state, target));
        if (rules.deadends().members().isEmpty()) {
            builder.moveClasses(state -> 0);
        }
        return builder.build();
    }

    private static Source withPartsAsOptions(Source written) {
        LockText text = new LockText(written.text());
        Options options = written.options();
        Optional<String> deadends = text.part(DEADENDS.name());
        if (deadends.isPresent()) {
            options = options.without(DEADENDS_FILE.name()).without(DEADENDS.name());
            options = deadends.get().isEmpty() ? options : options.with(DEADENDS.name(), deadends.get());
        }
        Optional<String> start = text.part(START.name());
        return Source.of(text.target(), start.isPresent() ? options.with(START.name(), start.get()) : options);
    }

    private Parsed parsed(Options options) {
        Dial dial = dialOf(options);
        String listed = options.find(DEADENDS).orElse("");
        String filed =
                options.isSet(DEADENDS_FILE) ? options.contents(DEADENDS_FILE).orElseThrow() : "";
        Parsed parsed = latest;
        if (parsed == null
                || !parsed.rules().dial().equals(dial)
                || !parsed.listed().equals(listed)
                || !parsed.filed().equals(filed)) {
            List<int[]> deadends = new ArrayList<>();
            for (String deadend : LockText.list(listed)) {
                deadends.add(dial.read(deadend, "deadend"));
            }
            for (String deadend : LockText.list(filed)) {
                deadends.add(dial.read(deadend, "--deadends-file entry"));
            }
            LockRules rules = new LockRules(dial, new Deadends(deadends));
            parsed = new Parsed(listed, filed, rules, new OdometerEncoder(rules));
            latest = parsed;
        }
        return parsed;
    }

    private static Dial dialOf(Options options) {
        return new Dial(options.integer(WHEELS), options.integer(DIGITS));
    }

    private static int[] startOf(Options options, Dial dial) {
        return options.isSet(START) ? dial.read(options.text(START).strip(), "start") : new int[dial.wheels()];
    }

    private static Solvability solvability(LockRules rules, int[] state, int[] target) {
        Deadends deadends = rules.deadends();
        if (deadends.contains(state)) {
            return Solvability.unsolvable("the start " + rules.print(state) + " is a deadend");
        }
        if (deadends.contains(target)) {
            return Solvability.unsolvable("the target " + rules.print(target) + " is a deadend");
        }
        return deadends.members().isEmpty() ? Solvability.solvable() : Solvability.unknown();
    }

    @Override
    public void split(InstanceFile file, Options options) {
        new LockSplitter(file).split();
    }

    @Override
    public Optional<Source> random(RandomGenerator random, Options options) {
        Dial dial = dialOf(options);
        RandomLocks locks = new RandomLocks(random, dial);
        int[] start = startOf(options, dial);
        int[] target = locks.target(start);
        Source source = Source.of(dial.print(target), options);
        if (options.isSet(DEADENDS) || options.isSet(DEADENDS_FILE)) {
            return Optional.of(source);
        }
        String deadends = locks.deadends(start, target).stream()
                .map(dial::print)
                .distinct()
                .collect(Collectors.joining(","));
        return Optional.of(deadends.isEmpty() ? source : source.withOption(DEADENDS, deadends));
    }
}
