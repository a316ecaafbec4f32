package dev.fewest.app.report;

import dev.fewest.api.InputException;
import dev.fewest.app.cli.Exit;
import dev.fewest.app.output.DraftFile;
import dev.fewest.app.output.Job;
import dev.fewest.app.output.Spelling;
import dev.fewest.app.output.Text;
import dev.fewest.app.view.DetailLines;
import dev.fewest.host.input.Reading;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.jspecify.annotations.Nullable;

/**
 * Writes verdicts as JUnit XML, a test case for each instance. The totals come first in that format, so the cases wait
 * in a temporary file, which the system removes however the run ends.
 */
public final class JunitFile implements AutoCloseable {
    private static final int BUFFER = 65_536;

    private final Job job;
    private final Path target;
    private final String suite;
    private final @Nullable DraftFile draft;
    private final FileChannel spool;
    private final Writer cases;
    private final XMLStreamWriter xml;
    private final Map<Exit, Long> counts = new EnumMap<>(Exit.class);
    private final Set<String> names = new HashSet<>();
    private Duration total = Duration.ZERO;
    private @Nullable Exception failure;

    /** Refuses at once a path that will not do, before any search has run. */
    public JunitFile(Job job, Path target) {
        this.job = job;
        this.target = target;
        suite = "fewest." + job.command() + "." + job.puzzle().name();
        try {
            requireJunitOrNothing();
            Files.createDirectories(target.toAbsolutePath()
                    .resolveSibling("")
                    .toFile()
                    .getCanonicalFile()
                    .toPath());
            // A pipe or a device has nothing to lose, and cannot be replaced.
            boolean stream = Files.exists(target) && !Files.isRegularFile(target) && !Files.isDirectory(target);
            draft = stream ? null : new DraftFile(target, "junit", "xml");
            spool = FileChannel.open(
                    Files.createTempFile("fewest-junit", ".xml"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
            cases = Channels.newWriter(spool, StandardCharsets.UTF_8);
            xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(cases);
        } catch (IOException | XMLStreamException e) {
            throw new InputException(complaint(e.toString()), e);
        }
    }

    /** Adds an instance, with the reasons for its verdict and the command that shows it again, if there is one. */
    public void add(Reading reading, Duration time, Exit exit, List<String> reasons, Optional<String> command) {
        String details = Stream.of(Stream.of(reading.instance().place()), reasons.stream(), command.stream())
                .flatMap(Function.identity())
                .filter(line -> !line.isEmpty())
                .map(JunitFile::legal)
                .collect(Collectors.joining("\n"));
        String name = legal(reading.instance().id() + ": "
                + DetailLines.brief(reading.source().text()));
        // Some servers keep only the first of two cases with one name.
        add(
                names.add(name) ? name : name + " (case " + (count(Exit.values()) + 1) + ")",
                time,
                exit,
                String.join("; ", reasons),
                details);
    }

    /** Writes the file. It is never green where the run was not, as when {@code aFileWasUnread}. */
    public void finish(boolean aFileWasUnread) {
        if (job.output().isCancelled() || aFileWasUnread) {
            String trouble = job.output().isCancelled()
                    ? "the run was interrupted"
                    : "a file could not be read; see standard error";
            add("the run", Duration.ZERO, Exit.FAILURE, trouble, "");
        }
        try {
            if (failure != null) {
                throw new IOException(failure.getMessage(), failure);
            }
            if (draft != null) {
                writeTo(draft::append);
                draft.commit(job.output());
            } else {
                StringBuilder whole = new StringBuilder();
                writeTo(whole::append);
                Files.writeString(target, whole);
            }
        } catch (IOException | XMLStreamException e) {
            job.output().fail(complaint(String.valueOf(e.getMessage())));
        }
    }

    @Override
    public void close() {
        try {
            spool.close();
        } catch (IOException unflushed) {
            failure = unflushed;
        }
        if (draft != null) {
            draft.close();
        }
    }

    private void add(String name, Duration time, Exit exit, String message, String details) {
        counts.merge(exit, 1L, Long::sum);
        total = total.plus(time);
        try {
            xml.writeStartElement("testcase");
            xml.writeAttribute("classname", suite);
            xml.writeAttribute("name", name);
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

    private void writeTo(Consumer<String> out) throws IOException, XMLStreamException {
        xml.flush();
        cases.flush();
        StringWriter opening = new StringWriter();
        XMLStreamWriter head = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(opening);
        head.writeStartDocument("UTF-8", "1.0");
        head.writeCharacters("\n");
        head.writeStartElement("testsuite");
        head.writeAttribute("name", suite);
        head.writeAttribute("tests", Long.toString(count(Exit.values())));
        head.writeAttribute("failures", Long.toString(count(Exit.MISMATCH)));
        head.writeAttribute("errors", Long.toString(count(Exit.FAILURE, Exit.BAD_INPUT)));
        head.writeAttribute("skipped", Long.toString(count(Exit.LIMIT)));
        head.writeAttribute("time", Spelling.seconds(total));
        head.writeCharacters("\n");
        head.flush();
        out.accept(opening.toString());
        Reader spooled = Channels.newReader(spool.position(0), StandardCharsets.UTF_8);
        char[] buffer = new char[BUFFER];
        for (int count = spooled.read(buffer); count >= 0; count = spooled.read(buffer)) {
            out.accept(new String(buffer, 0, count));
        }
        out.accept("</testsuite>\n");
    }

    private long count(Exit... exits) {
        return Stream.of(exits).mapToLong(exit -> counts.getOrDefault(exit, 0L)).sum();
    }

    /** The text with what XML cannot hold, even as an entity, spelt out. */
    private static String legal(String text) {
        return Text.visible(text).replace("\uFFFE", "\\ufffe").replace("\uFFFF", "\\uffff");
    }

    /** A slip such as pom.xml must not destroy it. */
    private void requireJunitOrNothing() throws IOException {
        if (!Files.isRegularFile(target)) {
            return;
        }
        try (InputStream bytes = Files.newInputStream(target)) {
            String head = new String(bytes.readNBytes(BUFFER), StandardCharsets.ISO_8859_1);
            if (head.contains("<") && !head.matches("(?s)[^<]*+(?:<[?!][^<]*+){0,99}<testsuite.*")) {
                throw new InputException(complaint("it would replace a file that is not a JUnit report"));
            }
        }
    }

    private String complaint(String cause) {
        return "cannot write " + target + " (" + cause + "): give --junit another FILE.xml";
    }
}
