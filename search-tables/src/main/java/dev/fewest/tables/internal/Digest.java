package dev.fewest.tables.internal;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** A SHA-256 digest of what a cached table depends on. */
public final class Digest {
    private final MessageDigest digest;

    public Digest() {
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new LinkageError("every Java has SHA-256", e);
        }
    }

    public void add(int... numbers) {
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * (numbers.length + 1));
        bytes.asIntBuffer().put(numbers.length).put(numbers);
        digest.update(bytes);
    }

    public void add(String text) {
        add(text.length());
        digest.update(text.getBytes(StandardCharsets.UTF_8));
    }

    public String finish() {
        return HexFormat.of().formatHex(digest.digest());
    }
}
