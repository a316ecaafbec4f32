package dev.fewest.engines.internal.disk;

import dev.fewest.api.InputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.zip.CRC32C;

/**
 * The record of a work folder's whole layers: lines of text, ending in their checksum.
 *
 * @param layers every layer so far; an empty last one means that the space is exhausted
 * @param older the states that the next layer must not repeat besides the last layer's, if there are any
 */
record Manifest(String identity, String description, List<Layer> layers, Optional<RunFile.Totals> older) {
    private static final String TITLE = "fewest work folder ";
    private static final int VERSION = 1;
    private static final String CHECKSUM = "crc32c ";

    /** One layer's run, and the codes of a few of its states. */
    record Layer(RunFile.Totals run, List<long[]> samples) {}

    Manifest plus(Layer layer, Optional<RunFile.Totals> newOlder) {
        List<Layer> longer = new ArrayList<>(layers);
        longer.add(layer);
        return new Manifest(identity, description, longer, newOlder);
    }

    String format() {
        StringBuilder text = new StringBuilder(TITLE + VERSION + "\n" + identity + "\n" + description + "\n");
        older.ifPresent(run -> text.append("older " + run.count() + " " + run.fingerprint() + "\n"));
        for (Layer layer : layers) {
            text.append("layer " + layer.run().count() + " " + layer.run().fingerprint());
            for (long[] code : layer.samples()) {
                text.append(LongStream.of(code).mapToObj(Long::toHexString).collect(Collectors.joining(",", " ", "")));
            }
            text.append('\n');
        }
        return text + checksumLine(text.toString());
    }

    static Manifest read(Path file) throws IOException {
        String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
        if (text.startsWith(TITLE) && !text.startsWith(TITLE + VERSION + "\n")) {
            throw new InputException(
                    file.getParent() + " was written by a newer Fewest: upgrade, or use another folder");
        }
        String body = text.substring(0, Math.max(0, text.lastIndexOf(CHECKSUM)));
        if (!text.startsWith(TITLE) || !text.equals(body + checksumLine(body))) {
            throw RunFile.damaged(file);
        }
        List<String> lines = body.lines().toList();
        List<Layer> layers = new ArrayList<>();
        Optional<RunFile.Totals> older = Optional.empty();
        for (String line : lines.subList(3, lines.size())) {
            String[] fields = line.split(" ", -1);
            RunFile.Totals run = new RunFile.Totals(Long.parseLong(fields[1]), Long.parseLong(fields[2]));
            if (fields[0].equals("older")) {
                older = Optional.of(run);
            } else {
                layers.add(new Layer(
                        run,
                        Arrays.stream(fields).skip(3).map(Manifest::parseCode).toList()));
            }
        }
        return new Manifest(lines.get(1), lines.get(2), layers, older);
    }

    private static long[] parseCode(String field) {
        return Arrays.stream(field.split(",", -1))
                .mapToLong(word -> Long.parseUnsignedLong(word, 16))
                .toArray();
    }

    private static String checksumLine(String body) {
        CRC32C crc = new CRC32C();
        crc.update(body.getBytes(StandardCharsets.UTF_8));
        return CHECKSUM + Long.toHexString(crc.getValue()) + "\n";
    }
}
