package dev.fewest.sokoban;

import dev.fewest.api.InputException;
import dev.fewest.api.InstanceLines;
import dev.fewest.api.InstanceLines.Line;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Finds the levels of an SLC pack, which is XML: each {@code Level} has an {@code Id}, and an {@code L} for each row. */
final class SlcPack {
    private SlcPack() {}

    static boolean beginsWith(Line line) {
        return line.text().matches("<(?:\\?xml|SokobanLevels).*");
    }

    static void split(Line first, InstanceLines lines) {
        StringBuilder text = new StringBuilder(first.written().stripLeading());
        long number = first.number();
        for (Line line = lines.next(); line != null; line = lines.next()) {
            text.append("\n".repeat((int) (line.number() - number))).append(line.written());
            number = line.number();
        }
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        // A document type could name other files and addresses to read.
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        try {
            XMLStreamReader xml = factory.createXMLStreamReader(new StringReader(text.toString()));
            while (xml.hasNext()) {
                xml.next();
                if (xml.isStartElement() && xml.getLocalName().equals("Level")) {
                    lines.found(
                            level(xml, first.number() - 1 + xml.getLocation().getLineNumber()));
                }
            }
        } catch (XMLStreamException e) {
            throw new InputException(
                    "the XML of this SLC pack is damaged: "
                            + String.valueOf(e.getMessage()).replaceAll("\\s+", " "),
                    e);
        }
    }

    private static Line level(XMLStreamReader xml, long line) throws XMLStreamException {
        String id = Objects.requireNonNullElse(xml.getAttributeValue(null, "Id"), "");
        List<String> rows = new ArrayList<>();
        while (xml.nextTag() == XMLStreamReader.START_ELEMENT) {
            boolean isRow = xml.getLocalName().equals("L");
            String content = xml.getElementText();
            if (isRow) {
                rows.add(content);
            }
        }
        String text = String.join("\n", rows);
        return new Line(line, id, text, text);
    }
}
