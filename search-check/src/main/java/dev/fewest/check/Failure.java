package dev.fewest.check;

import dev.fewest.api.Source;
import dev.fewest.check.internal.Breach;
import java.util.Optional;

/** A broken law, with the smallest case that was found to break it. Immutable. */
public final class Failure {
    private final Breach breach;

    Failure(Breach breach) {
        this.breach = breach;
    }

    /** The law's name, such as "admissible". */
    public String law() {
        return breach.law().label();
    }

    /** The law, as a sentence. */
    public String statement() {
        return breach.law().statement();
    }

    /** What the plugin did. */
    public String detail() {
        return breach.detail();
    }

    /** The instance on which it did so, if there is one. */
    public Optional<Source> instance() {
        return Optional.ofNullable(breach.instance());
    }

    /** The state at which it did so, in the puzzle's own spelling, if there is one. */
    public Optional<String> state() {
        return Optional.ofNullable(breach.state());
    }

    /** A command for a POSIX shell that shows the failure again. */
    public String command() {
        return breach.command();
    }

    @Override
    public String toString() {
        return law() + ": " + statement()
                + instance().map(source -> "\n  instance:  " + source).orElse("")
                + state().map(state -> "\n  state:     " + state).orElse("")
                + "\n  found:     " + detail()
                + "\n  reproduce: " + command();
    }
}
