package dev.fewest.app.log;

import org.slf4j.ILoggerFactory;
import org.slf4j.IMarkerFactory;
import org.slf4j.Logger;
import org.slf4j.Marker;
import org.slf4j.event.Level;
import org.slf4j.helpers.BasicMDCAdapter;
import org.slf4j.helpers.BasicMarkerFactory;
import org.slf4j.helpers.LegacyAbstractLogger;
import org.slf4j.spi.MDCAdapter;
import org.slf4j.spi.SLF4JServiceProvider;

/**
 * Starts Logback at the first message that is to be shown. Most runs have none, and starting it would add half to the
 * processor time of a short one, even with its classes in the start-up archive.
 */
public final class LazyLogback implements SLF4JServiceProvider, ILoggerFactory {
    private final IMarkerFactory markers = new BasicMarkerFactory();
    private final MDCAdapter context = new BasicMDCAdapter();

    @Override
    public Logger getLogger(String name) {
        return new Gate(name);
    }

    @Override
    public ILoggerFactory getLoggerFactory() {
        return this;
    }

    @Override
    public IMarkerFactory getMarkerFactory() {
        return markers;
    }

    @Override
    public MDCAdapter getMDCAdapter() {
        return context;
    }

    @Override
    public String getRequestedApiVersion() {
        return "2.0.99";
    }

    @Override
    public void initialize() {}

    private static final class Gate extends LegacyAbstractLogger {
        private static final long serialVersionUID = 1;

        Gate(String name) {
            this.name = name;
        }

        @Override
        public boolean isTraceEnabled() {
            return Logging.isEnabled(name, Level.TRACE);
        }

        @Override
        public boolean isDebugEnabled() {
            return Logging.isEnabled(name, Level.DEBUG);
        }

        @Override
        public boolean isInfoEnabled() {
            return Logging.isEnabled(name, Level.INFO);
        }

        @Override
        public boolean isWarnEnabled() {
            return Logging.isEnabled(name, Level.WARN);
        }

        @Override
        public boolean isErrorEnabled() {
            return Logging.isEnabled(name, Level.ERROR);
        }

        @Override
        protected String getFullyQualifiedCallerName() {
            return Gate.class.getName();
        }

        @Override
        protected void handleNormalizedLoggingCall(
                Level level, Marker marker, String pattern, Object[] arguments, Throwable thrown) {
            StandardErrorAppender.logger(name)
                    .log(marker, getFullyQualifiedCallerName(), level.toInt(), pattern, arguments, thrown);
        }
    }
}
