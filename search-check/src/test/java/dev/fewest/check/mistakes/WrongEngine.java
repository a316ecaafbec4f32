package dev.fewest.check.mistakes;

import dev.fewest.api.Estimator;
import dev.fewest.api.Moves;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Engines with one realistic mistake each. */
public enum WrongEngine {
    OPEN_LIST_OF_1000(() -> capped(1_000, Integer.MAX_VALUE, Integer.MAX_VALUE)),
    OPEN_LIST_OF_100000(() -> capped(100_000, Integer.MAX_VALUE, Integer.MAX_VALUE)),
    TABLE_OF_65536(() -> capped(Integer.MAX_VALUE, 65_536, Integer.MAX_VALUE)),
    DEPTH_OF_1000(() -> capped(Integer.MAX_VALUE, Integer.MAX_VALUE, 1_000)),
    LAYER_OF_50000(() -> new TextbookAStar() {
        private final ThreadLocal<Map<Integer, Integer>> layers = new ThreadLocal<>();

        @Override
        Map<Object, Long> table() {
            layers.set(new HashMap<>());
            return super.table();
        }

        @Override
        boolean hasRoom(int open, int stored, int depth, SearchContext context) {
            return layers.get().merge(depth, 1, Integer::sum) <= 50_000;
        }
    }),
    SUCCESSORS_OF_32(() -> successors(32)),
    SUCCESSORS_OF_1024(() -> successors(1024)),
    MOVE_IN_A_BYTE(() -> storing(move -> move & 0xFF)),
    MOVE_IN_A_CHAR(() -> storing(move -> (char) move)),
    SLOTS_JOINED(() ->
            keyed(state -> Arrays.stream(state).mapToObj(Integer::toString).collect(Collectors.joining()))),
    SLOTS_AS_BYTES(() ->
            keyed(state -> Arrays.stream(state).mapToObj(value -> (byte) value).toList())),
    SLOTS_AS_CHARS(() ->
            keyed(state -> Arrays.stream(state).mapToObj(value -> (char) value).toList())),
    HASH_CODE_AS_IDENTITY(() -> keyed(Arrays::hashCode)),
    DECIMAL_DIGITS(() ->
            keyed(state -> Arrays.stream(state).asLongStream().reduce(0, (key, value) -> key * 1000 + value))),
    SORTED_SLOTS(() -> keyed(state -> Arrays.stream(state).sorted().boxed().toList())),
    FIRST_64_SLOTS(() -> keyed(state -> IntBuffer.wrap(state, 0, Math.min(64, state.length)))),
    FINGERPRINT_OF_32_BITS(() -> keyed(state -> Long.hashCode(Arrays.stream(state)
            .asLongStream()
            .reduce(
                    1,
                    (key, value) -> Long.rotateLeft((key ^ value) * 0x9E3779B97F4A7C15L, 29) * 0xBF58476D1CE4E5B9L)))),
    PERMUTATIONS_AT_FOUR_BITS_A_SLOT(() -> new TextbookAStar() {
        @Override
        public Optional<String> objection(Problem problem) {
            return problem.rules().shape().isPermutation() ? Optional.empty() : Optional.of("only permutations");
        }

        @Override
        Object key(int[] state, SearchContext context) {
            return Arrays.stream(state).asLongStream().reduce(0, (key, value) -> key << 4 | value);
        }
    }),
    PRUNES_BY_MISPLACED_SLOTS_FROM_8_ON(() -> new TextbookAStar() {
        @Override
        Estimator estimator(Problem problem, SearchContext context) {
            List<int[]> goals = problem.goals().orElse(List.of());
            return state -> state.length < 8
                            || goals.size() != 1
                            || !problem.rules().shape().isPermutation()
                    ? 0
                    : IntStream.range(0, state.length)
                                    .filter(slot -> state[slot] != goals.get(0)[slot])
                                    .count()
                            / 6;
        }
    }),
    IGNORES_DECLARED_COPIES(() -> new TextbookAStar() {
        @Override
        public Outcome search(Problem problem, SearchContext context) {
            boolean stuck = problem.declaredRules().isPresent()
                    && problem.declaredGoals().orElseThrow().get(0).conditions().stream()
                            .anyMatch(wanted -> !wanted.holds(problem.start())
                                    && problem.declaredRules().get().declaredMoves().stream()
                                            .flatMap(move -> move.effects().stream())
                                            .noneMatch(
                                                    effect -> effect.slot() == wanted.slot() && effect.isConstant()));
            return stuck ? Outcome.unsolvable("no move sets a slot of the goal") : super.search(problem, context);
        }
    }),
    WORDS_XORED(() -> new TextbookAStar() {
        @Override
        Object key(int[] state, SearchContext context) {
            long[] code = new long[context.codec().words()];
            context.codec().encode(state, code, 0);
            return Arrays.stream(code).reduce(0, (left, right) -> left ^ right);
        }
    }),
    FLOAT_PRIORITY(() -> new TextbookAStar() {
        @Override
        long priority(long cost, long estimate, SearchContext context) {
            return (long) (float) (cost + estimate);
        }
    }),
    DOUBLE_PRIORITY_WITH_TIE_BREAK(() -> new TextbookAStar() {
        @Override
        long priority(long cost, long estimate, SearchContext context) {
            return cost + estimate + estimate / 1000;
        }
    }),
    FIRST_16_GOALS(() -> new TextbookAStar() {
        @Override
        boolean isGoal(Problem problem, int[] state) {
            return problem.goals()
                    .map(goals -> goals.stream().limit(16).anyMatch(goal -> Arrays.equals(goal, state)))
                    .orElseGet(() -> problem.isGoal(state));
        }
    }),
    BOUND_ONE_TOO_HIGH(() -> new TextbookAStar() {
        @Override
        long bound(Node expanded) {
            return super.bound(expanded) + 1;
        }
    }),
    THRESHOLD_DOUBLES_AFTER_20_ROUNDS(() -> new TextbookIdaStar() {
        @Override
        long nextThreshold(long threshold, long leastExcess, int round, long expanded) {
            return round < 20 ? leastExcess : Math.max(leastExcess, 2 * threshold);
        }
    }),
    THRESHOLD_GROWS_BY_A_HUNDREDTH_OF_THE_ROUNDS(() -> new TextbookIdaStar() {
        @Override
        long nextThreshold(long threshold, long leastExcess, int round, long expanded) {
            return leastExcess + round / 100;
        }
    }),
    THRESHOLD_SKIPS_AFTER_A_LARGE_ROUND(() -> new TextbookIdaStar() {
        @Override
        long nextThreshold(long threshold, long leastExcess, int round, long expanded) {
            return expanded > 10_000 ? leastExcess + 1 : leastExcess;
        }
    }),
    UNSOLVABLE_AFTER_200_ROUNDS(() -> new TextbookIdaStar() {
        @Override
        int maxRounds() {
            return 200;
        }
    }),
    ESTIMATES_CACHED_BY_RULES(() -> caching(Problem::rules)),
    ESTIMATES_CACHED_BY_TEXT(() -> caching(problem -> problem.source().text())),
    ANSWERS_CACHED_BY_RULES_AND_START(
            () -> remembering(problem -> List.of(problem.rules(), IntBuffer.wrap(problem.start())))),
    ANSWERS_CACHED_BY_RULES_AND_GOALS(() -> remembering(problem -> List.of(
            problem.rules(),
            problem.goals()
                    .<Object>map(goals -> goals.stream().map(IntBuffer::wrap).toList())
                    .orElse(problem)))),
    TABLE_CLEARED_ONLY_AFTER_AN_ANSWER(() -> new TextbookAStar() {
        private final ThreadLocal<Map<Object, Long>> table = ThreadLocal.withInitial(HashMap::new);

        @Override
        Map<Object, Long> table() {
            return table.get();
        }

        @Override
        public Outcome search(Problem problem, SearchContext context) {
            Outcome outcome = super.search(problem, context);
            table.get().clear();
            return outcome;
        }
    }),
    SCRATCH_KEY_IN_A_FIELD(() -> new TextbookAStar() {
        private final int[] scratch = new int[4096];

        @Override
        Object key(int[] state, SearchContext context) {
            System.arraycopy(state, 0, scratch, 0, state.length);
            return IntBuffer.wrap(Arrays.copyOf(scratch, state.length));
        }
    }),
    ESTIMATOR_IN_A_FIELD(() -> new TextbookAStar() {
        private Estimator current;

        @Override
        Estimator estimator(Problem problem, SearchContext context) {
            current = super.estimator(problem, context);
            return state -> current.estimate(state);
        }
    }),
    OFFERS_A_SOLUTION_AND_CALLS_IT_THE_BOUND(() -> offering((context, solution) -> {
        context.offer(solution);
        return Outcome.stopped("that will do", solution.moves().orElseThrow().length);
    })),
    OFFERS_ALL_BUT_THE_LAST_MOVE(() -> offering((context, solution) -> {
        int[] moves = solution.moves().orElseThrow();
        context.offer(Outcome.solved(Arrays.copyOf(moves, Math.max(0, moves.length - 1))));
        return solution;
    })),
    OPTIMAL_AT_ANY_WEIGHT(() ->
            new WithOption(Option.decimal("weight", "W", "The weight of the estimate.", 1, 100)
                    .withDefault("1.0")) {
                @Override
                long priority(long cost, long estimate, SearchContext context) {
                    return cost + (long) (Double.parseDouble(context.options().text(option)) * estimate);
                }

                @Override
                long bound(Node expanded) {
                    return 0;
                }
            }),
    OPTIMAL_WITHOUT_REOPENING(
            () -> new WithOption(
                    Option.choice("reopen", "Reopens states.", "on", "off").withDefault("on")) {
                @Override
                boolean reopens(Problem problem, SearchContext context) {
                    return context.options().choice(option).equals("on");
                }
            }),
    OPTIMAL_IN_ANY_MODE(
            () -> new WithOption(
                    Option.choice("order", "What goes first.", "sum", "greedy").withDefault("sum")) {
                @Override
                long priority(long cost, long estimate, SearchContext context) {
                    return context.options().choice(option).equals("sum") ? cost + estimate : estimate;
                }

                @Override
                long bound(Node expanded) {
                    return 0;
                }
            }),
    WEIGHS_TWICE_WHAT_IT_STATES(() -> weighted(2)),
    UNSOLVABLE_BEYOND_A_DEPTH_OPTION(() ->
            new WithOption(Option.integer("deepest", "N", "Gives up at this depth.", 1, 1_000_000)) {
                @Override
                boolean hasRoom(int open, int stored, int depth, SearchContext context) {
                    return !context.options().isSet(option)
                            || depth <= context.options().integer(option, 1, 1_000_000);
                }
            });

    private final Supplier<SearchEngine> maker;

    WrongEngine(Supplier<SearchEngine> maker) {
        this.maker = maker;
    }

    /** A new one, which remembers nothing yet. */
    public SearchEngine create() {
        return maker.get();
    }

    private static class WithOption extends TextbookAStar {
        final Option option;

        WithOption(Option option) {
            this.option = option;
        }

        @Override
        public List<Option> options() {
            return List.of(option);
        }
    }

    /** Weighted A*, which states its weight as its factor, and is right if the {@code excess} is 1. */
    public static SearchEngine weighted(int excess) {
        return new WithOption(Option.decimal("weight", "W", "The weight of the estimate.", 1, 10)
                .withDefault("1.5")) {
            @Override
            public boolean isOptimal() {
                return false;
            }

            @Override
            public double factor(Options options) {
                return options.decimal(option);
            }

            @Override
            long priority(long cost, long estimate, SearchContext context) {
                return cost + (long) (excess * factor(context.options()) * estimate);
            }

            @Override
            long bound(Node expanded) {
                return 0;
            }
        };
    }

    private static SearchEngine capped(int mostOpen, int mostStored, int deepest) {
        return new TextbookAStar() {
            @Override
            boolean hasRoom(int open, int stored, int depth, SearchContext context) {
                return open < mostOpen && stored < mostStored && depth <= deepest;
            }
        };
    }

    /** Greedy search, which does something more with its solution. */
    private static SearchEngine offering(BiFunction<SearchContext, Outcome, Outcome> ending) {
        return new TextbookAStar() {
            @Override
            public boolean isOptimal() {
                return false;
            }

            @Override
            long priority(long cost, long estimate, SearchContext context) {
                return estimate;
            }

            @Override
            long bound(Node expanded) {
                return 0;
            }

            @Override
            public Outcome search(Problem problem, SearchContext context) {
                Outcome first = super.search(problem, context);
                return first.kind() == Outcome.Kind.SOLVED ? ending.apply(context, first) : first;
            }
        };
    }

    private static SearchEngine successors(int most) {
        return new TextbookAStar() {
            @Override
            int successors(Moves moves) {
                return Math.min(most, moves.size());
            }
        };
    }

    private static SearchEngine storing(IntUnaryOperator narrow) {
        return new TextbookAStar() {
            @Override
            int stored(int move) {
                return narrow.applyAsInt(move);
            }
        };
    }

    private static SearchEngine keyed(Function<int[], Object> keyOf) {
        return new TextbookAStar() {
            @Override
            Object key(int[] state, SearchContext context) {
                return keyOf.apply(state);
            }
        };
    }

    private static SearchEngine caching(Function<Problem, Object> keyOf) {
        Map<Object, Map<IntBuffer, Long>> cache = new ConcurrentHashMap<>();
        return new TextbookAStar() {
            @Override
            Estimator estimator(Problem problem, SearchContext context) {
                if (problem.heuristics().isEmpty()) {
                    return state -> 0;
                }
                Estimator slow = super.estimator(problem, context);
                Map<IntBuffer, Long> known =
                        cache.computeIfAbsent(keyOf.apply(problem), key -> new ConcurrentHashMap<>());
                return state -> known.computeIfAbsent(IntBuffer.wrap(state), key -> slow.estimate(state));
            }
        };
    }

    private static SearchEngine remembering(Function<Problem, Object> keyOf) {
        Map<Object, Outcome> answers = new ConcurrentHashMap<>();
        return new TextbookAStar() {
            @Override
            public Outcome search(Problem problem, SearchContext context) {
                return answers.computeIfAbsent(keyOf.apply(problem), key -> super.search(problem, context));
            }
        };
    }
}
