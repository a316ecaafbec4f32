package dev.fewest.psvn;

import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Scope;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import java.util.List;

/** Problems for tests. In the text of a file, a tilde ends a line. */
final class Psvn {
    static final Fewest FEWEST = Fewest.create();

    private Psvn() {}

    static Options rules(String text) {
        return Options.none().withFile("rules", "rules", text.replace('~', '\n'));
    }

    static Problem problem(String rules, String state) {
        return FEWEST.problem("psvn", state, rules(rules));
    }

    static List<Long> layers(Problem problem) {
        return FEWEST.explore(problem, Scope.fromStart(), Request.defaults()).layers();
    }
}
