package dev.fewest.app.report;

import dev.fewest.api.CostScale;
import dev.fewest.api.Excerpt;
import dev.fewest.app.output.DraftFile;
import dev.fewest.app.output.Job;
import dev.fewest.app.output.Json;
import dev.fewest.app.output.Spelling;
import dev.fewest.host.Result;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/**
 * The HTML file: fixed markup, style and script, and then the results as lines of JSON that no text can escape from.
 * Costs are text there, since JavaScript's numbers cannot hold every long.
 */
public final class Page implements AutoCloseable {
    private static final String SCRIPTS =
            "widgets table data layout links motion stage board keys player chart instances bounds"
                    + " solve crosscheck plots duel compare explore level walk touch pad game analyze main";
    private static final String D3 = "/META-INF/resources/webjars/d3/7.9.0/";
    private static final int MOST_REMEMBERED = 50_000;
    private static final int LONGEST_TEXT = 2000;

    private final Job job;

    private final DraftFile file;

    private final Map<Object, Integer> numbers = new HashMap<>();
    private final String layoutLibrary = "/*\n" + resource(D3 + "LICENSE") + "*/\n" + resource(D3 + "dist/d3.min.js");
    private int shared;
    private long length;

    Page(Job job, Path path) {
        this.job = job;

        String script = Stream.of(SCRIPTS.split(" "))
                .map(name -> resource(name + ".js"))
                .collect(Collectors.joining("\n"));
        // The title needs no escaping: the catalog allows only letters, digits and hyphens in a name.
        String head = resource("page.html")
                .replace(
                        "{{title}}",
                        "fewest " + job.command() + " " + job.puzzle().name())
                .replace("{{digests}}", digest(script) + " " + digest(layoutLibrary))
                .replace("{{style}}", resource("report.css"))
                .replace("{{script}}", script);

        file = new DraftFile(path, "report", "html");
        file.append(head);
    }

    /** The number of a search's status, its two bounds, whether it is proven wrong, and what it said. */
    public int shareOutcome(Result result, boolean wrong, String reason) {
        CostScale scale = result.problem().costScale();
        String lower = Spelling.cost(result.lowerBound(), scale).orElse("");
        String upper = Spelling.cost(result.upperBound(), scale).orElse("");
        return share(List.of(result.status().label(), upper, lower, wrong, brief(reason)));
    }

    /** A large value that the script opens only when it is needed: its JSON, gzipped, in Base64. */
    public static String packed(Object value) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(bytes)) {
            gzip.write(Json.spell(value).getBytes(StandardCharsets.UTF_8));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    /** As much of a text as a page keeps. */
    public static String brief(String text) {
        return Excerpt.of(text, LONGEST_TEXT);
    }

    public static long micros(Duration time) {
        return time.toNanos() / 1000;
    }

    boolean replacesOne() {
        return file.replacesOne();
    }

    /** How many characters of data have been written. */
    long length() {
        return length;
    }

    void write(String kind, Object value) {
        String line = Json.spell(List.of(kind, value)).replace("<", "\\u003c") + "\n";
        length += line.length();
        file.append(line);
    }

    /** The number by which the script finds a value that recurs; it is written the first time. */
    public int share(List<?> value) {
        Integer known = numbers.get(value);
        if (known != null) {
            return known;
        }
        if (numbers.size() == MOST_REMEMBERED) {
            numbers.clear();
        }
        write("shared", value);
        numbers.put(value, shared);
        return shared++;
    }

    void finish(boolean withLayoutLibrary) {
        String library = withLayoutLibrary ? "<script>" + layoutLibrary + "</script>\n" : "";
        file.append("</script>\n" + library + "</body>\n</html>\n");
        file.commit(job.output());
    }

    @Override
    public void close() {
        file.close();
    }

    private static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream(name), name)) {
            // A browser drops carriage returns before it checks the script's digest.
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r", "");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static String digest(String script) {
        try {
            byte[] hash = MessageDigest.getInstance("SHA-256").digest(script.getBytes(StandardCharsets.UTF_8));
            return "'sha256-" + Base64.getEncoder().encodeToString(hash) + "'";
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
