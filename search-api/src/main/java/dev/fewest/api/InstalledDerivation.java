package dev.fewest.api;

import java.util.Optional;
import java.util.ServiceLoader;

/** A class of its own, so that the service is looked for only when declared rules first need it. */
final class InstalledDerivation {
    static final Optional<Derivation> FOUND = ServiceLoader.load(Derivation.class, Derivation.class.getClassLoader())
            .findFirst();

    private InstalledDerivation() {}
}
