package dev.fewest.host;

/** Ends a run whose engine or encoder cannot take the problem. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    Refusal(String reason) {
        super(reason, null, false, false);
    }
}
