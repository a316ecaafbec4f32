package dev.fewest.app.check;

import dev.fewest.api.InputException;
import dev.fewest.app.cli.Exit;
import dev.fewest.app.input.Reading;
import dev.fewest.app.output.Spelling;
import dev.fewest.app.output.Text;
import dev.fewest.app.view.Facts;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.jspecify.annotations.Nullable;

/**
 * Writes a cross-check as JUnit XML, a test case for each instance. The totals come first in that format, so the cases
 * wait in a temporary file.
 */
final class JunitFile implements AutoCloseable {
    private static final String ENCODING = "UTF-8";

    private final Path target;
    private final String suite;
    private final Path cases;
    private final OutputStream stream;
    private final XMLStreamWriter xml;
    private final Map<Exit, Long> counts = new EnumMap<>(Exit.class);
    private Duration total = Duration.ZERO;
    private @Nullable Exception failure;

    /** Refuses at once a path that will not do, before any search has run. */
    JunitFile(Path target, String puzzle) {
        this.target = target;
        suite = "fewest.crosscheck." + puzzle;
        try {
            requireReplaceable(target);
            cases = Files.createTempFile("fewest-junit", ".xml");
            cases.toFile().deleteOnExit();
            stream = new BufferedOutputStream(Files.newOutputStream(cases));
            xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(stream, ENCODING);
        } catch (IOException | XMLStreamException e) {
            throw refusal(target, e.toString());
        }
    }

    void add(Checked checked) {
        Reading reading = checked.reading();
        Duration time = checked.comparison().stream()
                .flatMap(comparison -> comparison.results().stream())
                .map(result -> result.work().elapsed())
                .reduce(Duration.ZERO, Duration::plus);
        String details = Stream.of(
                        Stream.of(reading.instance().place()), checked.reasons().stream(), checked.command().stream())
                .flatMap(Function.identity())
                .filter(line -> !line.isEmpty())
                .map(JunitFile::legal)
                .collect(Collectors.joining("\n"));
        String name =
                reading.instance().id() + ": " + Facts.brief(reading.source().text());
        add(name, time, checked.exit(), String.join("; ", checked.reasons()), details);
    }

    /** Adds what went wrong with the run as a whole, so that a report is never green where the run was not. */
    void addTrouble(String what) {
        add("the run", Duration.ZERO, Exit.FAILURE, what, "");
    }

    private void add(String name, Duration time, Exit exit, String message, String details) {
        counts.merge(exit, 1L, Long::sum);
        total = total.plus(time);
        try {
            xml.writeStartElement("testcase");
            xml.writeAttribute("classname", legal(suite));
            xml.writeAttribute("name", legal(name));
            xml.writeAttribute("time", Spelling.seconds(time));
            if (exit != Exit.OK) {
                xml.writeStartElement(exit == Exit.MISMATCH ? "failure" : exit == Exit.LIMIT ? "skipped" : "error");
                xml.writeAttribute("message", legal(message));
                xml.writeCharacters(details);
                xml.writeEndElement();
            }
            xml.writeEndElement();
            xml.writeCharacters("\n");
        } catch (XMLStreamException e) {
            failure = e;
        }
    }

    /** Writes the file, and returns what kept it from being written, if anything did. */
    Optional<String> finish() {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(target))) {
            xml.flush();
            stream.flush();
            XMLStreamWriter head = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, ENCODING);
            head.writeStartDocument(ENCODING, "1.0");
            head.writeCharacters("\n");
            head.writeStartElement("testsuite");
            head.writeAttribute("name", legal(suite));
            head.writeAttribute("tests", count(Exit.values()));
            head.writeAttribute("failures", count(Exit.MISMATCH));
            head.writeAttribute("errors", count(Exit.FAILURE, Exit.BAD_INPUT));
            head.writeAttribute("skipped", count(Exit.LIMIT));
            head.writeAttribute("time", Spelling.seconds(total));
            head.writeCharacters("\n");
            head.flush();
            Files.copy(cases, out);
            head.writeEndElement();
            head.writeCharacters("\n");
            head.flush();
        } catch (IOException | XMLStreamException e) {
            failure = e;
        }
        return Optional.ofNullable(failure)
                .map(cause ->
                        refusal(target, String.valueOf(cause.getMessage())).getMessage());
    }

    @Override
    public void close() {
        try {
            stream.close();
        } catch (IOException unflushed) {
            failure = unflushed;
        }
        cases.toFile().delete();
    }

    private String count(Exit... exits) {
        return Long.toString(Stream.of(exits)
                .mapToLong(exit -> counts.getOrDefault(exit, 0L))
                .sum());
    }

    /** The text with what XML cannot hold, even as an entity, spelt out. */
    private static String legal(String text) {
        return Text.visible(text)
                .codePoints()
                .mapToObj(point -> point == 0xFFFE || point == 0xFFFF || Character.getType(point) == Character.SURROGATE
                        ? "\\u" + Integer.toHexString(point)
                        : Character.toString(point))
                .collect(Collectors.joining());
    }

    private static void requireReplaceable(Path target) throws IOException {
        Path folder = target.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(target)) {
            throw refusal(target, "it is a folder");
        }
        // The slip of naming an input file must not destroy it.
        if (Files.isRegularFile(target)
                && Files.size(target) > 0
                && !target.toString().matches("(?is).*\\.xml")) {
            throw refusal(target, "it would replace a file that is not XML");
        }
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        if (!Files.isWritable(Files.exists(target) ? target : folder)) {
            throw refusal(target, "it is read-only");
        }
    }

    private static InputException refusal(Path target, String cause) {
        return new InputException("cannot write " + target + " (" + cause + "): give --junit another FILE.xml");
    }
}
