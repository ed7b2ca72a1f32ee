package dev.fovea.io;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;

/** The file formats that are read, told apart by their first bytes. */
enum Format {
    JPEG("\\xff\\xd8\\xff"),
    PNG("\\x89PNG"),
    TIFF("II[*+]\\x00|MM\\x00[*+]"),
    WEBP("RIFF....WEBP"),
    BMP("BM.{13}\\x00\\x00\\x00"),
    GIF("GIF8[79]a"),
    PNM("P[1-6]\\s*[\\s#]");

    static final int SIGNATURE_LENGTH = 40;

    private final Pattern signature;

    Format(String signature) {
        this.signature = Pattern.compile(signature, Pattern.DOTALL);
    }

    static Optional<Format> of(ByteBuffer bytes) {
        String start = start(bytes);
        return Arrays.stream(values())
                .filter(format -> format.signature.matcher(start).lookingAt())
                .findFirst();
    }

    /** Says what some bytes of no known format are, in words that go on from the file's name. */
    static String whyNot(ByteBuffer bytes) {
        String start = start(bytes);
        if (start.startsWith("ftyp", 4)) {
            if (start.contains("avif") || start.contains("avis")) {
                return "is an AVIF picture, which Fovea cannot read: convert it, as with 'avifdec in.avif out.png'";
            }
            if (start.contains("hei") || start.contains("hev") || start.contains("mif1")) {
                return "is a HEIC picture, which Fovea cannot read: convert it, as with 'heif-convert in.heic out.jpg'";
            }
            return "is not an image: it starts like a video, whose frames ffmpeg can extract";
        }
        if (start.isEmpty()) {
            return "is not an image: it is empty";
        }
        String likeness = start.startsWith("%PDF")
                ? "a PDF"
                : start.startsWith("PK")
                        ? "a ZIP archive"
                        : start.stripLeading().startsWith("<")
                                ? "HTML, SVG or XML"
                                : start.startsWith("FOVEA", 1)
                                        ? "a Fovea model"
                                        : "none of JPEG, PNG, TIFF, WebP, BMP, GIF and PNM";
        return "is not an image: it starts like " + likeness;
    }

    /** Returns some bytes as one character each. */
    static String text(ByteBuffer bytes, int from, int length) {
        byte[] part = new byte[Math.min(length, bytes.limit() - from)];
        bytes.get(from, part);
        return new String(part, StandardCharsets.ISO_8859_1);
    }

    private static String start(ByteBuffer bytes) {
        return text(bytes, 0, SIGNATURE_LENGTH);
    }
}
