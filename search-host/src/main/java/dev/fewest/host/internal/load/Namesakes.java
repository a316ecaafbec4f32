package dev.fewest.host.internal.load;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Settles which plugin has a name. Copies of one plugin count once, and a user's plugin replaces a bundled one. Other
 * rivals all lose the name.
 */
final class Namesakes {
    private Namesakes() {}

    static List<CatalogEntry> settle(List<CatalogEntry> all) {
        Map<String, List<CatalogEntry>> claims = new LinkedHashMap<>();
        for (CatalogEntry found : all) {
            String owner = found.isNamed() ? "" : found.source();
            String key = found.kind() + " " + found.name() + " " + owner;
            List<CatalogEntry> rivals = claims.computeIfAbsent(key, unused -> new ArrayList<>());
            if (rivals.isEmpty() || rivals.stream().noneMatch(rival -> areCopies(rival, found))) {
                rivals.add(found);
            }
        }
        List<CatalogEntry> settled = new ArrayList<>();
        for (List<CatalogEntry> rivals : claims.values()) {
            boolean replaced = rivals.size() > 1
                    && !rivals.stream().allMatch(CatalogEntry::isBundled)
                    && rivals.removeIf(CatalogEntry::isBundled);
            for (CatalogEntry rival : rivals) {
                CatalogEntry found = replaced ? rival.replacingBundled() : rival;
                settled.add(rivals.size() == 1 ? found : found.withError(clash(rivals)));
            }
        }
        return settled;
    }

    private static boolean areCopies(CatalogEntry one, CatalogEntry other) {
        if (one.plugin().isEmpty() || other.plugin().isEmpty()) {
            return one.source().equals(other.source());
        }
        Class<?> first = one.plugin().get().getClass();
        Class<?> second = other.plugin().get().getClass();
        Optional<Path> firstJar = Origins.file(first);
        Optional<Path> secondJar = Origins.file(second);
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

    private static String clash(List<CatalogEntry> rivals) {
        return rivals.stream()
                .map(rival -> rival.plugin()
                        .map(plugin -> plugin.getClass().getName() + " in " + Blame.jarOf(plugin.getClass()))
                        .orElse(rival.source()))
                .collect(Collectors.joining(" and ", "its name is claimed by ", "; remove or rename one"));
    }
}
