package dev.fewest.engines.internal.disk;

import dev.fewest.api.InputException;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.kit.StateSpace;
import dev.fewest.api.kit.WordList;
import dev.fewest.api.limit.SearchStopped;
import dev.fewest.engines.internal.sweep.Sweep;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/**
 * A sweep whose layers live in a work folder. It first goes over the layers that the folder has recorded, then carries
 * on. With reversible moves a new state can only repeat the last two layers; otherwise all earlier ones are kept merged.
 */
public final class DiskSweep implements Sweep {
    private final StateSpace space;
    private final Path path;
    private final WorkFolder folder;
    private final LayerMaker maker;
    private final boolean scratch;
    private int depth;

    private DiskSweep(StateSpace space, Path path, WorkFolder folder, boolean scratch, SearchContext context) {
        this.space = space;
        this.path = path;
        this.folder = folder;
        this.scratch = scratch;
        maker = new LayerMaker(space, folder, context);
    }

    /**
     * Starts or resumes the sweep; {@code roots} is asked only when it starts. A {@code scratch} one is in a subfolder of the
     * open work folder. It always starts afresh, so it shows every state, and is deleted when it is closed.
     */
    public static Sweep open(
            StateSpace space, Path workFolder, Supplier<WordList> roots, boolean scratch, SearchContext context) {
        Path path = scratch ? WorkFolder.scratchIn(workFolder) : workFolder;
        try {
            if (scratch) {
                WorkFolder.deleteScratch(path);
            }
            WorkFolder folder = WorkFolder.open(path, space);
            try {
                DiskSweep sweep = new DiskSweep(space, path, folder, scratch, context);
                sweep.begin(roots);
                return sweep;
            } catch (IOException | RuntimeException | Error e) {
                folder.close();
                throw e;
            }
        } catch (IOException e) {
            throw explain(path, e);
        }
    }

    private void begin(Supplier<WordList> roots) throws IOException {
        if (layers().isEmpty()) {
            Manifest.Layer first = maker.mergeNew(maker.sort(roots.get()), List.of(), folder.layerFile(0));
            folder.commit(folder.manifest().plus(first, Optional.empty()));
        }
    }

    @Override
    public long size() {
        return layers().get(depth).run().count();
    }

    @Override
    public List<long[]> samples() {
        return layers().get(depth).samples();
    }

    @Override
    public void advance(Supplier<ObjIntConsumer<long[]>> visitors) {
        if (depth == layers().size() - 1) {
            try {
                makeLayer(visitors);
            } catch (IOException e) {
                throw explain(path, e);
            }
        }
        depth++;
    }

    private void makeLayer(Supplier<ObjIntConsumer<long[]>> visitors) throws IOException {
        List<RunFile> known = new ArrayList<>(List.of(layer(depth)));
        Optional<RunFile.Totals> older = folder.manifest().older();
        if (older.isPresent()) {
            known.add(new RunFile(folder.olderFile(depth), older.get()));
        } else if (depth > 0) {
            known.add(layer(depth - 1));
        }
        Manifest.Layer next = maker.mergeNew(maker.expand(layer(depth), visitors), known, folder.layerFile(depth + 1));
        Optional<RunFile.Totals> nextOlder = space.problem().isReversible()
                ? Optional.empty()
                : Optional.of(maker.merge(known, List.of(), folder.olderFile(depth + 1))
                        .run());
        folder.commit(folder.manifest().plus(next, nextOlder));
    }

    private List<Manifest.Layer> layers() {
        return folder.manifest().layers();
    }

    private RunFile layer(int at) {
        return new RunFile(folder.layerFile(at), layers().get(at).run());
    }

    @Override
    public void close() {
        try {
            folder.close();
            if (scratch) {
                WorkFolder.deleteScratch(path);
            }
        } catch (IOException e) {
            throw explain(path, e);
        }
    }

    private static RuntimeException explain(Path path, IOException failure) {
        if (failure instanceof AccessDeniedException || !Files.isDirectory(path) || !Files.isWritable(path)) {
            return new InputException("cannot write to " + path + ": name a folder that you can write to", failure);
        }
        return new SearchStopped("writing to " + path + " failed (" + failure.getMessage()
                + "); make room and run the same command to resume");
    }
}
