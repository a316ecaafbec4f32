package dev.fewest.check;

import dev.fewest.host.Result;
import java.util.Optional;

/** An engine, and the heuristic that it used. */
record Pairing(String engine, Optional<String> heuristic) {
    static Pairing of(Result result) {
        return new Pairing(result.work().engine(), result.work().heuristic());
    }
}
