package dev.fewest.dist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Puzzle;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.check.CheckPlan;
import dev.fewest.check.Checks;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** Runs the named classes: their main methods and tests, the laws of a puzzle, and an engine on one lock. */
final class ExampleRunner {
    /** The usual time limit would make the result depend on how busy the machine is. */
    private static final CheckPlan UNHURRIED =
            CheckPlan.defaults().withRequest(Request.defaults().withTimeout(Duration.ofMinutes(5)));

    private ExampleRunner() {}

    public static void main(String[] classNames) throws ReflectiveOperationException {
        for (String name : classNames) {
            Class<?> type = Class.forName(name);
            if (Puzzle.class.isAssignableFrom(type)) {
                Checks.puzzle((Puzzle) create(type), UNHURRIED).assertPassed();
            } else if (SearchEngine.class.isAssignableFrom(type)) {
                Fewest fewest = Fewest.create();
                Request request = Request.defaults().withEngine((SearchEngine) create(type));
                assertThat(fewest.solve(fewest.problem("lock", "0102"), request).solution())
                        .isPresent();
            }
            for (Method method : type.getDeclaredMethods()) {
                method.setAccessible(true);
                if (method.getName().equals("main")) {
                    method.invoke(null, (Object) new String[0]);
                } else if (method.isAnnotationPresent(Test.class)) {
                    method.invoke(create(type));
                }
            }
        }
    }

    private static Object create(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }
}
