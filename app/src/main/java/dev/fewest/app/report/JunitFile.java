package dev.fewest.app.report;

import dev.fewest.api.InputException;
import dev.fewest.app.output.DetailLines;
import dev.fewest.app.output.DraftFile;
import dev.fewest.app.output.Exit;
import dev.fewest.app.output.Job;
import dev.fewest.app.output.Outcome;
import dev.fewest.app.output.Spelling;
import dev.fewest.app.output.Text;
import dev.fewest.host.input.Reading;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.jspecify.annotations.Nullable;

/** Writes verdicts as JUnit XML, a test case for each instance. The totals come first there, so the cases wait. */
public final class JunitFile implements AutoCloseable {
    private static final int HEAD_BYTES = 65_536;

    private record Case(Duration time, Exit exit, String message, String details) {}

    private final Job job;
    private final Path target;
    private final @Nullable DraftFile draft;
    private final Map<String, Case> cases = new LinkedHashMap<>();

    /** Refuses at once a path that will not do, before any search has run. */
    public JunitFile(Job job, Path target) {
        this.job = job;
        this.target = target;
        try {
            requireJunitOrNothing();
            File folder = target.toAbsolutePath().resolveSibling("").toFile();
            Files.createDirectories(folder.getCanonicalFile().toPath());
        } catch (IOException e) {
            throw new InputException(complaint(e.toString()), e);
        }
        // A pipe or a device has nothing to lose, and cannot be replaced.
        boolean stream = Files.exists(target) && !Files.isRegularFile(target) && !Files.isDirectory(target);
        draft = stream ? null : new DraftFile(target, "junit", "xml");
    }

    public void add(Outcome outcome) {
        Reading reading = outcome.reading();
        Case verdict = new Case(outcome.elapsed(), Exit.OK, "", "");
        if (outcome.exit() != Exit.OK) {
            List<String> lines = Outcome.notes(reading.instance().place());
            lines.addAll(outcome.notes());
            outcome.command().ifPresent(lines::add);
            lines.replaceAll(JunitFile::legal);
            verdict = new Case(outcome.elapsed(), outcome.exit(), legal(outcome.remarks()), String.join("\n", lines));
        }
        String name = legal(reading.instance().id() + ": "
                + DetailLines.brief(reading.source().text()));
        // Some servers keep only the first of two cases with one name.
        while (cases.putIfAbsent(name, verdict) != null) {
            name += " (case " + (cases.size() + 1) + ")";
        }
    }

    /** Writes the file. It is never green where the run was not, as when {@code aFileWasUnread}. */
    public void finish(boolean aFileWasUnread) {
        if (job.output().isCancelled() || aFileWasUnread) {
            String trouble = job.output().isCancelled()
                    ? "the run was interrupted"
                    : "a file could not be read; see standard error";
            cases.put("the run", new Case(Duration.ZERO, Exit.FAILURE, trouble, ""));
        }
        try {
            if (draft != null) {
                write(draft.writer());
                draft.commit(job.output());
            } else {
                try (Writer stream = Files.newBufferedWriter(target)) {
                    write(stream);
                }
            }
        } catch (IOException | XMLStreamException e) {
            job.output().fail(complaint(String.valueOf(e.getMessage())));
        }
    }

    @Override
    public void close() {
        if (draft != null) {
            draft.close();
        }
    }

    private void write(Writer out) throws XMLStreamException {
        String suite = "fewest." + job.command() + "." + job.puzzle().name();
        Duration total = cases.values().stream().map(Case::time).reduce(Duration.ZERO, Duration::plus);
        XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out);
        xml.writeStartDocument("UTF-8", "1.0");
        xml.writeCharacters("\n");
        xml.writeStartElement("testsuite");
        xml.writeAttribute("name", suite);
        xml.writeAttribute("tests", count(Exit.values()));
        xml.writeAttribute("failures", count(Exit.MISMATCH));
        xml.writeAttribute("errors", count(Exit.FAILURE, Exit.BAD_INPUT));
        xml.writeAttribute("skipped", count(Exit.LIMIT));
        xml.writeAttribute("time", Spelling.seconds(total));
        xml.writeCharacters("\n");
        for (Map.Entry<String, Case> named : cases.entrySet()) {
            Case verdict = named.getValue();
            Exit exit = verdict.exit();
            xml.writeStartElement("testcase");
            xml.writeAttribute("classname", suite);
            xml.writeAttribute("name", named.getKey());
            xml.writeAttribute("time", Spelling.seconds(verdict.time()));
            if (exit != Exit.OK) {
                xml.writeStartElement(exit == Exit.MISMATCH ? "failure" : exit == Exit.LIMIT ? "skipped" : "error");
                xml.writeAttribute("message", verdict.message());
                xml.writeCharacters(verdict.details());
                xml.writeEndElement();
            }
            xml.writeEndElement();
            xml.writeCharacters("\n");
        }
        xml.writeEndElement();
        xml.writeCharacters("\n");
        xml.flush();
    }

    private String count(Exit... exits) {
        return Long.toString(cases.values().stream()
                .map(Case::exit)
                .filter(Set.of(exits)::contains)
                .count());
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
            String head = new String(bytes.readNBytes(HEAD_BYTES), StandardCharsets.ISO_8859_1);
            if (head.contains("<") && !head.matches("(?s)[^<]*+(?:<[?!][^<]*+){0,99}<testsuite.*")) {
                throw new InputException(complaint("it would replace a file that is not a JUnit report"));
            }
        }
    }

    private String complaint(String cause) {
        return "cannot write " + target + " (" + cause + "): give --junit another FILE.xml";
    }
}
