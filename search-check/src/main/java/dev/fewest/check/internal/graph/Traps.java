package dev.fewest.check.internal.graph;

import dev.fewest.api.Problem;
import dev.fewest.api.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Small graphs, each laid for a kind of mistake that random ones would seldom meet. */
public final class Traps {
    /** Where the slots of a home-made key carry over, or are cut off. */
    private static final int[] RADICES = {
        2, 3, 4, 8, 10, 16, 31, 32, 37, 64, 100, 128, 256, 1_000, 1_024, 4_096, 10_000, 65_536, 100_000, 1_000_000,
        1_000_003, 1 << 20, 1 << 24
    };

    /** With the estimate at {@code a}, A* closes {@code j} by the long way first, and must reopen it. */
    private static final String REOPENING = "S>a a>j j>x x>y y>G S>b b>c c>j";

    private static final int DIAMONDS = 70;

    private Traps() {}

    public static List<Problem> all() {
        List<Source> traps = new ArrayList<>();
        for (String link : List.of(">", "-")) {
            traps.add(corridor(
                    link, Stream.of("1_11", "11_1", "1_23", "12_3", "1_17", "17_1", "1_3", "3_1", "1_37", "37_1")));
            traps.add(corridor(
                    link,
                    Stream.concat(
                            Stream.of("0_0", "0_1", "1_0"),
                            IntStream.of(RADICES).boxed().flatMap(radix -> Stream.of("0_" + radix, radix + "_0")))));
            traps.add(
                    corridor(link, Stream.of("0x130", "1_0x129", "0x16_1_0x113", "0x64_1_0x65", "0x129_1", "255x130")));
            traps.add(graph("S>a a>G".replace(">", link), "large-ids"));
            for (String mix : List.of("", "lazy", "landmark")) {
                traps.add(graph(REOPENING.replace(">", link), mix).withOption(GraphOptions.ESTIMATES, "S=1,a=4"));
            }
        }
        // A weight, however little above 1, makes the direct edge look the cheaper.
        traps.add(graph("S>G:1000002 S>a a>G:1000000", "").withOption(GraphOptions.ESTIMATES, "a=1000000"));
        traps.add(graph("S>G:1000002 S>a a>G:1000000", "landmark").withOption(GraphOptions.ESTIMATES, "a=1000000"));
        return traps.stream().map(new GraphPuzzle()::parse).toList();
    }

    /** Problems on equal rules, each of which is misled by what an engine may remember of another. */
    public static List<Problem> relatives() {
        Source fork = Source.of("S>a a>G S>b b>H");
        return Stream.of(
                        fork.withOption(GraphOptions.ESTIMATES, "S=2,a=1,b=inf,H=inf"),
                        fork.withOption(GraphOptions.ESTIMATES, "S=2,b=1,a=inf,G=inf")
                                .withOption(GraphOptions.GOAL, "H"),
                        fork.withOption(GraphOptions.START, "b"),
                        fork.withOption(GraphOptions.START, "a"))
                .map(new GraphPuzzle()::parse)
                .toList();
    }

    /** A chain of parallel edges, which has more cheapest solutions than a long can count. */
    public static Problem diamonds() {
        String chain = IntStream.range(0, 2 * DIAMONDS)
                .mapToObj(edge -> " n" + edge / 2 + ">n" + (edge / 2 + 1))
                .collect(Collectors.joining());
        return new GraphPuzzle().parse(graph("S>n0" + chain + " n" + DIAMONDS + ">G", "landmark"));
    }

    /** One path through states that a poor identity would take for the same. */
    private static Source corridor(String link, Stream<String> states) {
        List<String> nodes = states.toList();
        StringJoiner edges = new StringJoiner(" ");
        for (int node = 1; node < nodes.size(); node++) {
            edges.add(nodes.get(node - 1) + link + nodes.get(node));
        }
        return graph(edges.toString(), "vectors,zero-first")
                .withOption(GraphOptions.START, nodes.get(0))
                .withOption(GraphOptions.GOAL, nodes.get(nodes.size() - 1));
    }

    private static Source graph(String edges, String moreAbilities) {
        return moreAbilities.isEmpty()
                ? Source.of(edges)
                : Source.of(edges)
                        .withOption(GraphOptions.ABILITIES, Ability.spell(Ability.USUAL) + "," + moreAbilities);
    }
}
