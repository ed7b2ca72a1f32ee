package dev.fovea.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.fovea.Detection;
import dev.fovea.Match;
import dev.fovea.image.Box;
import dev.fovea.image.Point;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.OptionalDouble;

/** Results as lines of JSON. */
final class Json {
    private static final JsonFactory FACTORY = new JsonFactory();

    /** Writes the members of an object. */
    @FunctionalInterface
    interface Members {
        void write(JsonGenerator json) throws IOException;
    }

    private Json() {}

    static String object(Members members) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = FACTORY.createGenerator(text)) {
            json.writeStartObject();
            members.write(json);
            json.writeEndObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    static String error(Input input, String message) {
        return about(input, json -> json.writeStringField("error", message));
    }

    static String matches(Input input, List<Match> matches) {
        return about(input, json -> {
            json.writeArrayFieldStart("matches");
            for (Match match : matches) {
                json.writeStartObject();
                writeScore(json, match.label(), match.score());
                json.writeEndObject();
            }
            json.writeEndArray();
        });
    }

    static String detections(Input input, List<Detection> detections) {
        return about(input, json -> {
            json.writeArrayFieldStart("objects");
            for (Detection found : detections) {
                write(json, found);
            }
            json.writeEndArray();
        });
    }

    static void writeStrings(JsonGenerator json, String name, List<?> values) throws IOException {
        json.writeArrayFieldStart(name);
        for (Object value : values) {
            json.writeString(value.toString());
        }
        json.writeEndArray();
    }

    private static String about(Input input, Members members) {
        return object(json -> {
            json.writeFieldName("image");
            if (input.isFrame()) {
                json.writeNumber(input.name());
            } else {
                json.writeString(input.name());
            }
            members.write(json);
        });
    }

    private static void write(JsonGenerator json, Detection found) throws IOException {
        Box box = found.box();
        json.writeStartObject();
        writeScore(json, found.label(), found.score());
        json.writeFieldName("box");
        json.writeArray(new int[] {box.x(), box.y(), box.width(), box.height()}, 0, 4);
        json.writeFieldName("center");
        write(json, found.center());
        if (!found.outline().isEmpty()) {
            json.writeArrayFieldStart("outline");
            for (Point point : found.outline()) {
                write(json, point);
            }
            json.writeEndArray();
        }
        write(json, "rotation", found.rotation());
        write(json, "scale", found.scale());
        write(json, "view", found.view());
        write(json, "elevation", found.elevation());
        write(json, "visible", found.visible());
        if (found.source().isPresent()) {
            json.writeStringField("source", found.source().get());
        }
        json.writeEndObject();
    }

    private static void writeScore(JsonGenerator json, String label, double score) throws IOException {
        json.writeStringField("label", label);
        json.writeNumberField("score", Math.clamp(score, -Double.MAX_VALUE, Double.MAX_VALUE));
    }

    private static void write(JsonGenerator json, Point point) throws IOException {
        json.writeArray(new double[] {rounded(point.x(), 10), rounded(point.y(), 10)}, 0, 2);
    }

    private static void write(JsonGenerator json, String name, OptionalDouble value) throws IOException {
        if (value.isPresent()) {
            json.writeNumberField(name, rounded(value.getAsDouble(), 1000));
        }
    }

    private static double rounded(double value, double parts) {
        return Math.round(value * parts) / parts;
    }
}
