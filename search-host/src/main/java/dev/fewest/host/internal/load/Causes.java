package dev.fewest.host.internal.load;

import dev.fewest.api.Excerpt;
import java.util.ServiceConfigurationError;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts what a plugin threw into words that its user can act on. */
final class Causes {
    private static final int LONGEST_MESSAGE = 400;
    private static final int DEEPEST_CAUSE = 8;
    private static final int CLASS_FILE_OFFSET = 44;

    private Causes() {}

    /** The rest of a sentence whose subject is the plugin, such as "threw ...". */
    static String explain(Throwable thrown) {
        Throwable cause = thrown;
        for (int depth = 0; depth < DEEPEST_CAUSE && isWrapper(cause) && cause.getCause() != null; depth++) {
            cause = cause.getCause();
        }
        if (cause instanceof UnsupportedClassVersionError) {
            Matcher version = Pattern.compile("class file version (\\d{1,5})").matcher(messageOf(cause));
            String needed = version.find()
                    ? "Java " + (Integer.parseInt(version.group(1)) - CLASS_FILE_OFFSET)
                    : "another Java";
            return "was compiled for " + needed + ", and this is Java "
                    + Runtime.version().feature()
                    + " (UnsupportedClassVersionError); run a newer Java, or build it with --release 17";
        }
        if (cause instanceof NoClassDefFoundError && !messageOf(cause).contains(" ")) {
            String missing = messageOf(cause).replace('/', '.');
            return missing.startsWith(PluginLoader.API)
                    ? newerApi(missing)
                    : "needs the class " + missing + ", which is missing; put the jar that has it in lib/ beside it";
        }
        if (cause instanceof NoSuchMethodError || cause instanceof NoSuchFieldError) {
            return missingMember(cause);
        }
        if (cause instanceof NoSuchMethodException && thrown instanceof ServiceConfigurationError) {
            return "has no public constructor that takes nothing";
        }
        if (cause instanceof ServiceConfigurationError) {
            return "is registered wrongly: " + messageOf(cause);
        }
        return "threw " + cause.getClass().getName() + (cause.getMessage() == null ? "" : ": " + messageOf(cause));
    }

    static String oneLine(String text) {
        return Excerpt.of(text, LONGEST_MESSAGE).replaceAll("\\s*\\R\\s*", " ");
    }

    private static String missingMember(Throwable error) {
        String member = messageOf(error);
        // The owner's name comes last before the parameters; on Java 17, a field's message names no owner.
        Matcher owner =
                Pattern.compile("([\\w.$]+)\\.[\\w$<>]+\\(|Class ([\\w.$]+)").matcher(member);
        if (owner.find() && owner.group(owner.group(1) == null ? 2 : 1).startsWith(PluginLoader.API)) {
            return newerApi(member);
        }
        return "was built against another version of a library, or of Fewest's API ("
                + error.getClass().getSimpleName() + ": " + member + ")";
    }

    private static String newerApi(String missing) {
        return "was built for a newer version of Fewest's API: this one has no " + missing
                + "; upgrade Fewest, or build the plugin against this version";
    }

    private static boolean isWrapper(Throwable thrown) {
        return thrown instanceof ServiceConfigurationError
                || thrown instanceof ExceptionInInitializerError
                || thrown instanceof BootstrapMethodError;
    }

    private static String messageOf(Throwable thrown) {
        return oneLine(String.valueOf(thrown.getMessage()));
    }
}
