package dev.fewest.host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Settles which plugin has a name: copies of one plugin count once, and rivals all lose it. */
final class Namesakes {
    private Namesakes() {}

    static List<Found> settle(List<Found> all) {
        Map<String, List<Found>> claims = new LinkedHashMap<>();
        for (Found found : all) {
            String owner = found.isNamed() ? "" : found.source();
            String key = found.kind() + " " + found.name() + " " + owner;
            List<Found> rivals = claims.computeIfAbsent(key, unused -> new ArrayList<>());
            if (rivals.isEmpty() || rivals.stream().noneMatch(rival -> areCopies(rival, found))) {
                rivals.add(found);
            }
        }
        List<Found> settled = new ArrayList<>();
        for (List<Found> rivals : claims.values()) {
            for (Found found : rivals) {
                settled.add(rivals.size() == 1 ? found : found.withError(clash(rivals)));
            }
        }
        return settled;
    }

    private static boolean areCopies(Found one, Found other) {
        if (one.plugin().isEmpty() || other.plugin().isEmpty()) {
            return one.source().equals(other.source());
        }
        Class<?> first = one.plugin().get().getClass();
        Class<?> second = other.plugin().get().getClass();
        Optional<Path> firstJar = CodeDigest.origin(first);
        Optional<Path> secondJar = CodeDigest.origin(second);
        try {
            return first.equals(second)
                    || (first.getName().equals(second.getName())
                            && firstJar.isPresent()
                            && secondJar.isPresent()
                            && Files.mismatch(firstJar.get(), secondJar.get()) < 0);
        } catch (IOException notTwoFiles) {
            return false;
        }
    }

    private static String clash(List<Found> rivals) {
        return rivals.stream()
                .map(rival -> rival.plugin()
                        .map(plugin -> plugin.getClass().getName() + " in " + Blame.jarOf(plugin.getClass()))
                        .orElse(rival.source()))
                .collect(Collectors.joining(" and ", "its name is claimed by ", "; remove or rename one"));
    }
}
