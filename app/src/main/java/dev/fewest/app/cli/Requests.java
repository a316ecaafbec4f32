package dev.fewest.app.cli;

import dev.fewest.api.InputException;
import dev.fewest.app.output.Output;
import dev.fewest.host.Catalog;
import dev.fewest.host.Request;
import java.util.Locale;

/** Makes the request that a run's settings ask for. */
final class Requests {
    private static final int MOST_THREADS = 1024;

    private Requests() {}

    static Request of(Settings settings, Catalog catalog, PluginOptions plugins, Output output) {
        Request request = Request.defaults();
        for (Setting engine : settings.all(Flags.ENGINE)) {
            request = request.withEngine(engineName(engine, catalog, settings));
        }
        if (settings.applies(Flags.ENGINE)) {
            plugins.warnOfUnheard(request.engineName(), settings, output);
        }
        request = settings.text(Flags.HEURISTIC).map(request::withHeuristic).orElse(request);
        request = settings.text(Flags.ENCODER).map(request::withEncoder).orElse(request);
        for (Setting timeout : settings.all(Flags.TIMEOUT)) {
            request = request.withTimeoutFromParsing(timeout.duration());
        }
        return request.withThreads(
                        (int) settings.number(Flags.THREADS, 1, MOST_THREADS).orElse(request.threads()))
                .withMaxExpanded(
                        settings.number(Flags.MAX_EXPANDED, 0, Long.MAX_VALUE).orElse(Long.MAX_VALUE))
                .withOptions(plugins.values(false, settings));
    }

    /** Refuses a wrong name once, before any instance is read, and says where it was set. */
    private static String engineName(Setting engine, Catalog catalog, Settings settings) {
        try {
            return catalog.engine(engine.text().toLowerCase(Locale.ROOT)).name();
        } catch (InputException unknown) {
            throw settings.isGiven(Flags.ENGINE)
                    ? unknown
                    : new InputException(engine.origin() + ": " + unknown.getMessage(), unknown);
        }
    }
}
