package org.example.game;

import dev.fewest.api.Problem;
import dev.fewest.check.CrossCheck;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import java.nio.file.Path;

/** A user's program. The plugin that does not load makes the host log, and the pattern table makes it read its jars. */
public class Game {
    public static void main(String[] arguments) {
        Fewest fewest = Fewest.builder().plugins(Path.of("broken.jar")).build();
        Problem board = fewest.problem("sliding", "4 1 2/5 0 3");
        System.out.println(fewest.solve(board, Request.defaults().withHeuristic("pdb")).distance().orElseThrow()
                + " " + fewest.solve(board, Request.defaults().withHeuristic("near-goal")).distance().orElseThrow()
                + " " + CrossCheck.of(fewest).withEngines("bfs", "reference").run(fewest.problem("lock", "0001")).verdict());
    }
}
