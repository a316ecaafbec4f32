package dev.fewest.check.internal.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fewest.api.InputException;
import dev.fewest.api.InstanceFile;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Source;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables a tilde ends a line, and options are written NAME=VALUE between ampersands. */
class GraphFormatsTest {
    private static final Fewest FEWEST = Fewest.create();
    private static final GraphPuzzle PUZZLE = new GraphPuzzle();

    private static Options options(String pairs) {
        Options options = Options.none();
        for (String pair : pairs == null ? new String[0] : pairs.split("&")) {
            options = options.with(pair.split("=", 2)[0], pair.split("=", 2)[1]);
        }
        return options;
    }

    private static List<String> split(Iterator<String> lines, Options options) {
        List<String> found = new ArrayList<>();
        PUZZLE.split(
                new InstanceFile() {
                    private long number;

                    @Override
                    public String nextLine() {
                        number++;
                        return lines.hasNext() ? lines.next() : null;
                    }

                    @Override
                    public long lineNumber() {
                        return number;
                    }

                    @Override
                    public void found(long line, String text) {
                        found.add(text);
                    }

                    @Override
                    public void refuse(long line, String text, String reason) {
                        throw new InputException(reason);
                    }
                },
                options);
        return found;
    }

    private static String distances(String file, String pairs) {
        StringJoiner distances = new StringJoiner(" ");
        for (String text : split(List.of(file.split("~")).iterator(), options(pairs))) {
            Problem problem =
                    PUZZLE.parse(PUZZLE.parse(Source.of(text, options(pairs))).source());
            long distance = FEWEST.solve(problem, Request.defaults().withEngine("reference"))
                    .distance()
                    .orElseThrow();
            distances.add(problem.costScale().print(distance));
        }
        return distances.toString();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            S>A G                                          |                                   | -1
            S A G S>A A>G                                  |                                   | 2
            S>A,A>B,G                                      |                                   | -1
            1>2 2>3 4                                      | start=1&goal=4                    | -1
            S                                              | goal=S                            | 0
            S>A:0.1 A>G:0.2 S>G:0.31                       |                                   | 0.3
            S; G;                                          |                                   | -1
            S>A:0.1 A>G:0.1                                |                                   | 0.2
            S>A:1.0 A>G:2.50 S>G:4                         | estimates=A=2.41,S=3              | 3.5
            S -> A: 2~A -- B~G <-> B : 4~S → X             |                                   | 7
            S-A A-G                                        | edges=one-way&start=G&goal=S      | 2
            S G 3                                          | edges=one-way                     | 3
            G S 3                                          | edges=one-way                     | -1
            G S 3                                          | edges=two-way                     | 3
            `# roads~S A 1e1~~A\tG  2 # last`              | edges=one-way                     | 12
            st-denis paris 4~paris le-mans 1               | edges=one-way&start=st-denis&goal=le-mans | 5
            New York,Boston,4~Boston,"Troy, NY",1          | edges=one-way&start=New York&goal=Troy, NY | 5
            Weight,Target,Source~4,A,S~1,G,A               | edges=one-way                     | 5
            ,from_node,to_node,km~0,S,A,4~1,A,G,1          | edges=one-way                     | 5
            u v w~S A 4~A G 1                              | edges=one-way                     | 5
            from;to;cost~S;A;0,5~A;G;1,25;~;;              | edges=one-way                     | 1.75
            Roads 2024,,~,,~from,to,km~S,A,4~A,G,1         | edges=one-way                     | 5
            sep=;~from;to;km;Remarks~S;A;4;new~A;G;1       | edges=one-way                     | 5
            from,to,km~S,A;1,4~A;1,G,1                     | edges=one-way                     | 5
            from,to~S,A~A,G                                | edges=one-way                     | 2
            Start,End~Start,A~A,End                        | edges=one-way&start=Start&goal=End&header=no | 1
            from,to,edge_id~S,A,101~A,G,102~S,G,500        | edges=one-way                     | 1
            from,to,Distance (km)~S,A,4~A,G,1              | edges=one-way                     | 5
            from,to,toll,year~S,A,4,9~A,G,1,9              | edges=one-way&cost-column=toll    | 5
            from,to,weight~S,A,4~A,G,1                     | edges=one-way&cost-column=none    | 2
            S,2.0,1~2,G,1~S,G,9                            | edges=one-way&names=exact         | 9
            from,to,cost~S,#7,1~#7,G,1~S,G,9               | edges=one-way                     | 2
            `#1,#2,4~#2,#3,1`                              | edges=one-way&start=#1&goal=#3    | 5
            `#roads~S,G,9~#S,G,1~#S,A,1~% old`             | edges=two-way                     | 9
            `"u" "v" "w"~"S" "G" 3`                        | edges=one-way                     | 3
            4 2~1 2 5~2 3 5                                | edges=one-way&start=1&goal=4      | -1
            3 4~1 2~2 3~2 1~3 2                            | edges=one-way&start=1&goal=3      | 2
            3 2~1 3~1 2                                    | edges=two-way&start=3&goal=2&header=yes | 2
            3 2~1 3~1 2                                    | edges=two-way&start=3&goal=2&header=no  | 1
            c a>b~p sp 3 1~c more~a 1 2 5                  | start=1&goal=3                    | -1
            p edge 3 2~e 2 1~e 3 2                         | start=1&goal=3                    | 2
            S>G~G>S~S>A A>G                                |                                   | 1 -1 2
            S>G:3~S>A~A>G~~S-G                             |                                   | 2 1
            S>A S>G:9~A>G A>S                              | graph-per=block                   | 2
            S>A S>G:9~A>G A>S                              | graph-per=line                    | 9 -1
            S>A S>G:9~~A>G                                 | graph-per=file                    | 2
            """)
    void reads(String file, String options, String distances) {
        assertThat(distances(file, options)).isEqualTo(distances);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            A B 3                             | start=A&goal=B               | add --edges one-way or --edges two-way
            S G                               |                              | add --edges
            S>A:1,000 A>G:2,000 S>G:900       |                              | '000' could be a node of its own or a cost
            S>A 3 A>G 4                       |                              | '3' could be a node of its own or a cost
            S>A,G                             |                              | or an end of an edge
            S -> A G                          |                              | or an end of an edge
            S -> A~New York -> G              |                              | or an end of an edge
            S>A A G                           |                              | or an end of an edge
            S>A B A>G B>G                     |                              | or an end of an edge
            S>A>G                             |                              | is not an edge
            S>A:0.000001 A>G:9000000          |                              | round them to fewer decimals
            S>A S>G:9~A>G A>S                 |                              | --graph-per block, or --graph-per line
            S>G:9~S>A~A>G~G>S                 |                              | --graph-per block, or --graph-per line
            S>A S>G:9~~A>G                    |                              | --graph-per block, or --graph-per file
            digraph g {~S -> G;~}             |                              | Graphviz DOT
            %%MatrixMarket matrix~2 2 1~1 2 3 | edges=one-way                | Matrix Market
            S A 1~A G                         | edges=one-way                | is not an edge like the others
            S A~A G 5~G S                     | edges=one-way                | is not an edge like the others
            S A 1 2~A G 1 2                   | edges=one-way                | is not an edge like the others
            S A x~A G 1                       | edges=one-way                | must be a number
            S G -1                            | edges=one-way                | must be a number
            S G 1,000                         | edges=one-way                | thousands or decimals
            S;G;1.000                         | edges=one-way                | thousands or decimals
            1: 2 3~2: 1 3                     | edges=one-way                | not a node's name
            from,to,capacity~S,G,4            | edges=one-way                | 'capacity' is unclear
            from,to,cost,time~S,G,4,5         | edges=one-way                | 'time' is unclear
            3 2~1 3~1 2                       | edges=one-way                | --header no, or --header yes
            3 2~1 2~2 3~1 3                   | edges=one-way                | --header no, or --header yes
            from,to,time~S,G,4                | edges=one-way                | --cost-column
            a,b,c~S,G,4                       | edges=one-way                | 'c' is unclear
            Start,End~Start,A~A,End           | edges=one-way                | an edge or a header
            source,target~source,A            | edges=one-way                | an edge or a header
            S,2.0,1~2,G,1~S,G,9               | edges=one-way                | '2.0' and '2' could be one node
            S,07,1~7,G,1                      | edges=one-way                | --names exact
            S,Ｅlm,1~Elm,G,1                  | edges=one-way                | --names exact
            S,Elm,1~elm,G,1                   | edges=one-way                | --names exact
            S,G,9~#7,S,1~#7,G,1               | edges=two-way                | an edge or a comment
            S,G,9~S,"A,1~A,G,1~A,G,2          | edges=one-way                | quote
            3 3~1 2 5~2 3 5                   | edges=one-way                | check that it is whole
            0 1 4~1 0 2~4 2 0                 | edges=one-way                | adjacency matrix
            p sp 3 2~a 1 2 5                  |                              | announces 2 edges, but 1 follow
            p sp 3 1~a 1 4 5                  |                              | '4' is no node
            p max 3 1~a 1 2 5                 |                              | is not read
            p sp 600000 1~a 1 2 5             |                              | at most 500000 nodes
            """)
    void refuses(String file, String options, String cause) {
        assertThatThrownBy(() -> distances(file, options))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void anEndlessGraphIsRefusedAtTheLimit() {
        Iterator<String> lines = Stream.generate(() -> "A>B ".repeat(100)).iterator();
        assertThatThrownBy(() -> split(lines, Options.none())).hasMessageContaining("1000000 edges");
    }
}
