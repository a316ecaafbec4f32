package dev.fewest.app.log;

import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.PatternLayout;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.util.LogbackMDCAdapter;
import ch.qos.logback.core.AppenderBase;
import org.slf4j.Logger;
import org.slf4j.spi.LocationAwareLogger;

/** Logback, configured in code. Stack traces are shown only with {@code --verbose}. */
final class StandardErrorAppender extends AppenderBase<ILoggingEvent> {
    private static final LoggerContext LOGBACK = configured();

    private final PatternLayout brief;
    private final PatternLayout detailed;

    private StandardErrorAppender(LoggerContext logback) {
        setContext(logback);
        brief = layout(logback, "fewest: warning: %msg%nopex");
        detailed = layout(logback, "%d{HH:mm:ss.SSS} %-5level %logger{0}: %msg%n%ex");
    }

    static LocationAwareLogger logger(String name) {
        return LOGBACK.getLogger(name);
    }

    @Override
    protected void append(ILoggingEvent event) {
        String text = (Logging.isVerbose() ? detailed : brief).doLayout(event);
        text.replace("\t", "    ").lines().forEach(Logging::print);
    }

    private static LoggerContext configured() {
        LoggerContext logback = new LoggerContext();
        logback.setMDCAdapter(new LogbackMDCAdapter());
        StandardErrorAppender appender = new StandardErrorAppender(logback);
        appender.start();
        logback.getLogger(Logger.ROOT_LOGGER_NAME).addAppender(appender);
        logback.start();
        return logback;
    }

    private static PatternLayout layout(LoggerContext logback, String pattern) {
        PatternLayout layout = new PatternLayout();
        layout.setContext(logback);
        layout.setPattern(pattern);
        layout.start();
        return layout;
    }
}
