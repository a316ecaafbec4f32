package dev.fewest.check.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Source;
import dev.fewest.host.internal.text.ShellWords;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Spells commands for a POSIX shell, each with the given flags. */
public record CommandLines(List<String> flags) {
    /** Systems limit a command's length, some to 128 KB, and nobody copies one much longer than this. */
    private static final int LONGEST_SOURCE = 20_000;

    /** A command that has no instance. */
    public String line(List<String> words, Options options) {
        List<String> all = new ArrayList<>(words);
        set(options, all);
        all.addAll(flags);
        return all.stream().map(ShellWords::quote).collect(Collectors.joining(" ", "fewest ", ""));
    }

    /** A command, such as {@code solve}, on one problem; {@code options} are those of engines and encoders. */
    public String line(String command, Problem problem, List<String> ownFlags, Options options) {
        Source source = problem.source();
        List<String> words = new ArrayList<>(List.of(command.split(" ", -1)));
        words.add(problem.puzzle().name());
        String text = source.text();
        boolean saved = text.equals("-")
                || text.indexOf('\0') >= 0
                || ShellWords.quote(source.toString()).length() > LONGEST_SOURCE;
        Optional<Path> file = saved ? save(source) : Optional.empty();
        boolean likeAFlag = file.isEmpty() && (text.startsWith("-") || text.startsWith("@"));
        if (file.isPresent()) {
            words.addAll(List.of("--file", file.get().toString()));
        } else if (!likeAFlag) {
            words.add(text);
        }
        set(file.isPresent() ? options : options.with(source.options()), words);
        words.addAll(ownFlags);
        return line(words, Options.none()) + (likeAFlag ? " -- " + ShellWords.quote(text) : "");
    }

    /** Uses {@code --set}, which reaches a plugin even where the program has a flag of the same name. */
    private static void set(Options options, List<String> words) {
        options.asMap().forEach((name, value) -> words.addAll(List.of("--set", name + "=" + value)));
    }

    /** Keeps the instance as a JSON line in the temporary folder, if that can be done. */
    private static Optional<Path> save(Source source) {
        try {
            Path file = Files.createTempFile("fewest-case-", ".jsonl").toAbsolutePath();
            try (JsonGenerator json = new JsonFactory().createGenerator(Files.newOutputStream(file))) {
                json.writeStartObject();
                json.writeStringField("instance", source.text());
                json.writeObjectFieldStart("options");
                for (Map.Entry<String, String> option : source.options().asMap().entrySet()) {
                    json.writeStringField(option.getKey(), option.getValue());
                }
                json.writeEndObject();
                json.writeEndObject();
                json.writeRaw('\n');
            }
            return Optional.of(file);
        } catch (IOException unwritable) {
            return Optional.empty();
        }
    }
}
