package dev.fewest.engines.internal.deepening;

import dev.fewest.api.Kernel;
import dev.fewest.api.engine.Meter;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;

/**
 * Makes searches from a separate copy of {@link KernelDepthFirst} for each class of kernel. The JIT compiler then sees one
 * kernel at each call and inlines it, however many puzzles the process has run.
 */
final class DepthFirstCopies {
    private static final ClassValue<Constructor<?>> COPIES = new ClassValue<>() {
        @Override
        protected Constructor<?> computeValue(Class<?> kernelClass) {
            return copyOfLoop().getDeclaredConstructors()[0];
        }
    };

    private DepthFirstCopies() {}

    static DepthFirst create(Kernel kernel, MoveAutomaton automaton, Meter meter) {
        try {
            return (DepthFirst) COPIES.get(kernel.getClass()).newInstance(kernel, automaton, meter);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot copy the search loop", e);
        }
    }

    /** Where class files cannot be read, the shared class serves: slower, and just as right. */
    private static Class<?> copyOfLoop() {
        try (InputStream classFile = KernelDepthFirst.class.getResourceAsStream("KernelDepthFirst.class")) {
            return classFile == null
                    ? KernelDepthFirst.class
                    : MethodHandles.lookup()
                            .defineHiddenClass(classFile.readAllBytes(), true)
                            .lookupClass();
        } catch (IOException | IllegalAccessException e) {
            return KernelDepthFirst.class;
        }
    }
}
