package dev.fewest.check.internal.laws;

import dev.fewest.api.Puzzle;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.util.Optional;

/** Loads the classes of a puzzle's package anew, so that even its static fields remember nothing. */
final class FreshLoader extends ClassLoader {
    private final String own;

    private FreshLoader(Class<?> puzzle) {
        super(puzzle.getClassLoader());
        own = puzzle.getPackageName();
    }

    /** Empty if the puzzle cannot be made without arguments. */
    static Optional<Puzzle> copyOf(Puzzle puzzle) {
        try {
            Constructor<?> maker = new FreshLoader(puzzle.getClass())
                    .loadClass(puzzle.getClass().getName())
                    .getDeclaredConstructor();
            maker.setAccessible(true);
            // With other constructors too, the puzzle at hand may have been made by one of those.
            return maker.getDeclaringClass().getConstructors().length > 1
                    ? Optional.empty()
                    : Optional.of((Puzzle) maker.newInstance());
        } catch (ReflectiveOperationException | RuntimeException | LinkageError cannot) {
            return Optional.empty();
        }
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null || !(own.isEmpty() ? name.indexOf('.') < 0 : name.startsWith(own + "."))) {
            return loaded != null ? loaded : super.loadClass(name, resolve);
        }
        try (InputStream file = getParent().getResourceAsStream(name.replace('.', '/') + ".class")) {
            byte[] bytes = Optional.ofNullable(file)
                    .orElseThrow(() -> new ClassNotFoundException(name))
                    .readAllBytes();
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException unreadable) {
            throw new ClassNotFoundException(name, unreadable);
        }
    }
}
