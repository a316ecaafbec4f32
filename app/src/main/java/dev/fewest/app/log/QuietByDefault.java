package dev.fewest.app.log;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.encoder.PatternLayoutEncoder;
import ch.qos.logback.classic.spi.Configurator;
import ch.qos.logback.classic.spi.ConfiguratorRank;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.util.DefaultJoranConfigurator;
import ch.qos.logback.core.ConsoleAppender;
import ch.qos.logback.core.spi.ContextAwareBase;
import com.google.auto.service.AutoService;

/**
 * For a program that has the installation's {@code lib/*} on its class path, and so Logback, which left to itself
 * writes every detail to standard output. The program's own settings for Logback still win.
 */
@AutoService(Configurator.class)
@ConfiguratorRank(ConfiguratorRank.FALLBACK)
public final class QuietByDefault extends ContextAwareBase implements Configurator {
    @Override
    public ExecutionStatus configure(LoggerContext logback) {
        DefaultJoranConfigurator files = new DefaultJoranConfigurator();
        files.setContext(logback);
        if (files.configure(logback) != ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY) {
            PatternLayoutEncoder encoder = new PatternLayoutEncoder();
            encoder.setContext(logback);
            encoder.setPattern("%level %logger: %msg%n");
            encoder.start();
            ConsoleAppender<ILoggingEvent> console = new ConsoleAppender<>();
            console.setContext(logback);
            console.setTarget("System.err");
            console.setEncoder(encoder);
            console.start();
            logback.getLogger(Logger.ROOT_LOGGER_NAME).addAppender(console);
            logback.getLogger("dev.fewest").setLevel(Level.WARN);
        }
        return ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY;
    }
}
