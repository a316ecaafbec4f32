package dev.fewest.host;

import dev.fewest.api.Hosting;
import dev.fewest.api.InputException;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Plugin;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Source;
import dev.fewest.api.engine.Scope;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.limit.SearchStopped;
import dev.fewest.host.internal.load.Plugins;
import dev.fewest.host.internal.run.LayerLog;
import dev.fewest.host.internal.run.ParseTimes;
import dev.fewest.host.internal.run.Replay;
import dev.fewest.host.internal.run.Supervisor;
import dev.fewest.host.internal.table.TableStore;
import dev.fewest.host.internal.text.OptionTypes;
import dev.fewest.host.internal.text.TextFiles;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The entry point for Java programs: plugins, a memory pool and a table cache. Make one and share it between threads.
 *
 * <pre>{@code
 * Fewest fewest = Fewest.create();
 * Result result = fewest.solve(fewest.problem("sliding", "4 1 2/5 0 3"));
 * System.out.println(result.solution().orElseThrow().moves());
 * }</pre>
 *
 * <p>A search does not throw for what a plugin does: its result says what happened.
 */
public final class Fewest {
    private final Plugins plugins;
    private final TableStore tables;
    private final ParseTimes parseTimes = new ParseTimes();
    private final Supervisor supervisor;

    private Fewest(Plugins plugins, TableStore tables, long maxMemory) {
        this.plugins = plugins;
        this.tables = tables;
        supervisor = new Supervisor(plugins, tables, parseTimes, maxMemory);
    }

    /** A host with the plugins on the class path, and default memory and cache. */
    public static Fewest create() {
        return builder().build();
    }

    /** Starts a host with more plugins, or other memory or cache. */
    public static Builder builder() {
        return new Builder();
    }

    /**
     * A host with the same plugins and cache, and a memory pool of its own of this many bytes, or of as many as the
     * Java heap can hold.
     */
    public Fewest withMaxMemory(long bytes) {
        if (bytes <= 0) {
            throw new InputException("the memory limit must be above zero: give a size such as 2g");
        }
        return new Fewest(plugins, tables, bytes);
    }

    /** The plugins. */
    public Catalog catalog() {
        return plugins;
    }

    /** The table cache. */
    public TableCache tables() {
        return tables.cache();
    }

    /** The size of the memory pool, in bytes. */
    public long maxMemory() {
        return supervisor.maxMemory();
    }

    /** Reads an instance of the named puzzle, with no option set. */
    public Problem problem(String puzzle, String text) {
        return problem(puzzle, text, Options.none());
    }

    /** Reads an instance of the named puzzle. */
    public Problem problem(String puzzle, String text, Options options) {
        return problem(catalog().puzzle(puzzle), Source.of(text, options));
    }

    /**
     * Reads an instance, after any files that its options name.
     *
     * @throws InputException if the instance or an option is wrong
     * @throws PluginException if the puzzle fails
     */
    public Problem problem(Puzzle puzzle, Source source) {
        long began = System.nanoTime();
        Source whole = Source.of(source.text(), resolve(puzzle, source.options()));
        Problem parsed = call(puzzle, () -> {
            Problem problem = Objects.requireNonNull(puzzle.parse(whole), "parse returned null");
            return problem.puzzle().name().equals(puzzle.name()) ? problem : Hosting.wrap(problem, puzzle, whole);
        });
        parseTimes.note(parsed, Duration.ofNanos(System.nanoTime() - began));
        return parsed;
    }

    /**
     * The options with the contents of the files that they name. A batch calls this once, to read each file once.
     *
     * @throws InputException if the plugin has no such option, a value does not fit its type, or a file cannot be read
     */
    public Options resolve(Plugin plugin, Options options) {
        List<Option> declared = call(plugin, plugin::options);
        List<String> names = new ArrayList<>();
        Options resolved = options;
        for (Option option : declared) {
            names.add(option.name());
            OptionTypes.check(List.of(option), options);
            Optional<String> path = option.type() == Option.Type.FILE ? options.find(option) : Optional.empty();
            if (path.isPresent() && options.contents(option).isEmpty()) {
                resolved = resolved.withFile(option.name(), path.get(), TextFiles.read(pathOf(option, path.get())));
            }
        }
        for (String name : options.asMap().keySet()) {
            if (!names.contains(name)) {
                throw new InputException(plugin.name() + " has no option '" + name + "': "
                        + (names.isEmpty() ? "it takes none" : "use " + String.join(", ", names)));
            }
        }
        return resolved;
    }

    /**
     * Calls a plugin's code outside a search, such as to draw a picture.
     *
     * @throws InputException if the plugin throws that
     * @throws PluginException if it throws anything else
     */
    public <T> T call(Plugin plugin, Supplier<T> code) {
        try {
            return Plugins.inContextOf(plugin, code);
        } catch (InputException | PluginException | SearchStopped passed) {
            throw passed;
        } catch (Throwable thrown) {
            throw new PluginException(plugins.failure(thrown, plugin), thrown);
        }
    }

    /** Solves with {@link Request#defaults()}. */
    public Result solve(Problem problem) {
        return solve(problem, Request.defaults());
    }

    /**
     * Searches for a solution.
     *
     * @throws InputException if the request names no known engine
     */
    public Result solve(Problem problem, Request request) {
        return new Result(problem, supervisor.solve(problem, request, request::announce), false);
    }

    /** Solves, and counts the cheapest move sequences: see {@link Result#solutions()}. */
    public Result count(Problem problem, Request request) {
        return new Result(problem, supervisor.count(problem, request, request::announce, null), true);
    }

    /** As {@link #count}, and hands each cheapest solution, replayed, to {@code each} until that returns false. */
    public Result solveAll(Problem problem, Request request, Predicate<Solution> each) {
        return new Result(
                problem,
                supervisor.count(problem, request, request::announce, replay -> each.test(new Solution(replay))),
                true);
    }

    /** Counts the states at each distance. */
    public Exploration explore(Problem problem, Scope scope, Request request) {
        LayerLog log = new LayerLog();
        return new Exploration(problem, scope, new Completion<>(supervisor.explore(problem, scope, request, log)), log);
    }

    /**
     * Runs a tool's own work as a search is run: under the request's limits, with its heuristic and encoder, and with
     * any failure laid at the door of the plugin behind it. The request's engine plays no part. Work that its
     * neighbours starved of memory is run again alone.
     *
     * @param work is given the problem as an engine would be offered it
     */
    public <T> Completion<T> run(
            String tool, Problem problem, Request request, BiFunction<Problem, SearchContext, T> work) {
        return new Completion<>(supervisor.run(tool, problem, request, work));
    }

    /** Plays named moves from the start. A name may be in another letter case where that is not ambiguous. */
    public Verification verify(Problem problem, List<String> moves) {
        return new Verification(call(problem.puzzle(), () -> Replay.ofNames(problem, moves)));
    }

    private static Path pathOf(Option option, String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new InputException("--" + option.name() + " is no file's name (" + e.getReason() + "): check it", e);
        }
    }

    /** Collects a host's settings. */
    public static final class Builder {
        private final List<Path> bundled = new ArrayList<>();
        private final List<Path> paths = new ArrayList<>();
        private final List<Plugin> plugins = new ArrayList<>();
        private @Nullable Path cache;
        private OptionalLong cacheLimit = OptionalLong.empty();

        private Builder() {}

        /** Loads the {@code plugins} folder of an installation. Any other plugin may take the name of one of these. */
        public Builder bundledPlugins(Path folder) {
            bundled.add(folder);
            return this;
        }

        /** Loads the plugins in a jar or a folder. They are trusted code, and replace bundled ones of their names. */
        public Builder plugins(Path jarOrFolder) {
            paths.add(jarOrFolder);
            return this;
        }

        /** Adds a plugin that is not registered, or takes the place of a registered one of the same class. */
        public Builder plugin(Plugin plugin) {
            plugins.add(plugin);
            return this;
        }

        /** Keeps tables in this folder, not in {@code FEWEST_CACHE} or the platform's cache folder. */
        public Builder cache(Path folder) {
            cache = folder;
            return this;
        }

        /**
         * Keeps at most this many bytes of tables in the cache's folder, in place of {@link TableCache#DEFAULT_LIMIT}.
         * What was used longest ago goes first.
         */
        public Builder cacheLimit(long bytes) {
            if (bytes < 0) {
                throw new InputException("the cache limit cannot be negative: give a size such as 2g");
            }
            cacheLimit = OptionalLong.of(bytes);
            return this;
        }

        /**
         * Loads the plugins and makes the host. A plugin that does not load is listed in the catalog with its error.
         *
         * @throws InputException if a path of plugins does not exist
         */
        public Fewest build() {
            long twoThirdsOfTheHeap = Runtime.getRuntime().maxMemory() / 3 * 2;
            return new Fewest(
                    new Plugins(bundled, paths, plugins), new TableStore(cache, cacheLimit), twoThirdsOfTheHeap);
        }
    }
}
