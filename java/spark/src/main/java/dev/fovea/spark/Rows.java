package dev.fovea.spark;

import dev.fovea.Detection;
import dev.fovea.image.Box;
import dev.fovea.image.Point;
import java.util.List;
import java.util.OptionalDouble;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Results as Spark's rows. */
final class Rows {
    static final StructType RESULT = StructType.fromDDL("""
        objects ARRAY<STRUCT<
            label: STRING, score: DOUBLE, box: ARRAY<INT>, center: ARRAY<DOUBLE>, outline: ARRAY<ARRAY<DOUBLE>>,
            rotation: DOUBLE, scale: DOUBLE, view: DOUBLE, elevation: DOUBLE, visible: DOUBLE, source: STRING>>,
        error STRING\
        """);

    private Rows() {}

    static Row of(List<Detection> detections) {
        return RowFactory.create(detections.stream().map(Rows::of).toList(), null);
    }

    static Row error(String message) {
        return RowFactory.create(null, message);
    }

    private static Row of(Detection found) {
        Box box = found.box();
        return RowFactory.create(
                found.label(),
                found.score(),
                List.of(box.x(), box.y(), box.width(), box.height()),
                pair(found.center()),
                found.outline().stream().map(Rows::pair).toList(),
                orNull(found.rotation()),
                orNull(found.scale()),
                orNull(found.view()),
                orNull(found.elevation()),
                orNull(found.visible()),
                found.source().orElse(null));
    }

    private static List<Double> pair(Point point) {
        return List.of(point.x(), point.y());
    }

    private static @Nullable Double orNull(OptionalDouble value) {
        return value.isPresent() ? value.getAsDouble() : null;
    }
}
