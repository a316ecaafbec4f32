package dev.fewest.host.internal.load;

import dev.fewest.api.Plugin;
import dev.fewest.host.Catalog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Settles which plugin has a name. Copies of one plugin count once. A bundled plugin that is newer than the first release
 * gives way, since a user's plugin may have had its name before it. Other rivals all lose the name.
 */
final class Namesakes {
    private static final Map<Catalog.Kind, Set<String>> FIRST_RELEASE = Map.of(
            Catalog.Kind.PUZZLE,
            Set.of("graph", "lock", "pancake", "pocket-cube", "rush-hour", "sliding", "word-ladder"),
            Catalog.Kind.ENGINE,
            Set.of("astar", "auto", "bae", "bfs", "bibfs", "idastar", "reference", "spark-bfs"),
            Catalog.Kind.ENCODER,
            Set.of("bits", "permutation", "radix"));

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
                    && !rivals.stream().allMatch(Namesakes::givesWay)
                    && rivals.removeIf(Namesakes::givesWay);
            for (CatalogEntry rival : rivals) {
                CatalogEntry found = replaced ? rival.replacingBundled() : rival;
                settled.add(rivals.size() == 1 ? found : found.withError(clash(rivals)));
            }
        }
        return settled;
    }

    static boolean givesWay(CatalogEntry entry) {
        return entry.plugin().isPresent()
                && isBundled(entry.plugin().get())
                && !FIRST_RELEASE
                        .getOrDefault(entry.kind().orElseThrow(), Set.of())
                        .contains(entry.name());
    }

    /** A user's jar may have borrowed the project's package, but not the vendor that the build puts in a manifest. */
    static boolean isBundled(Plugin plugin) {
        return Plugins.isDroppedIn(plugin)
                ? "Fewest".equals(plugin.getClass().getPackage().getImplementationVendor())
                : plugin.getClass().getName().startsWith("dev.fewest.");
    }

    private static boolean areCopies(CatalogEntry one, CatalogEntry other) {
        if (one.plugin().isEmpty() || other.plugin().isEmpty()) {
            return one.source().equals(other.source());
        }
        Class<?> first = one.plugin().get().getClass();
        Class<?> second = other.plugin().get().getClass();
        Optional<Path> firstJar = Plugins.origin(first);
        Optional<Path> secondJar = Plugins.origin(second);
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
