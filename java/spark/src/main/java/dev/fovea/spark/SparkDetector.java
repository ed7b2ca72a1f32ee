package dev.fovea.spark;

import dev.fovea.Backend;
import dev.fovea.Query;
import dev.fovea.Recognizer;
import dev.fovea.io.Images;
import java.io.IOException;
import java.io.Serializable;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.Function0;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.functions;
import org.jspecify.annotations.Nullable;

/**
 * Finds a model's objects in a column of image files. Immutable.
 *
 * {@snippet :
 * Dataset<Row> photos = spark.read().format("binaryFile").load("photos");
 * Dataset<Row> found = SparkDetector.broadcast(spark, recognizer).detect(photos, "content");
 * }
 */
public final class SparkDetector implements Serializable {
    private static final long serialVersionUID = 1;
    private static final String RESULT = "__fovea";

    /** The model, which each executor fetches and loads once. */
    private final Broadcast<SharedModel> model;
    /** Makes the query where it is needed, since a query is not serializable. */
    private final Function0<Query> query;
    /** The back end to insist on, if any. */
    private final @Nullable Backend backend;

    private SparkDetector(Broadcast<SharedModel> model, Function0<Query> query, @Nullable Backend backend) {
        this.model = model;
        this.query = query;
        this.backend = backend;
    }

    /** Sends a model to the executors, each of which uses the fastest back end that works there. */
    public static SparkDetector broadcast(SparkSession spark, Recognizer recognizer) {
        JavaSparkContext context = JavaSparkContext.fromSparkContext(spark.sparkContext());
        return new SparkDetector(context.broadcast(new SharedModel(recognizer)), () -> Query.DEFAULT, null);
    }

    /** Sets the query, as in {@code withQuery(() -> Query.DEFAULT.withMinScore(0.9))}. */
    public SparkDetector withQuery(Function0<Query> query) {
        return new SparkDetector(model, query, backend);
    }

    /** Fails the job on an executor that cannot run this back end. */
    public SparkDetector withBackend(Backend backend) {
        return new SparkDetector(model, query, backend);
    }

    /**
     * Adds two columns: {@code objects}, with the fields of the command line's JSON, and {@code error}. In a row whose
     * image cannot be read, the first is null and the second says why.
     *
     * @param column the name of a binary column
     * @throws IllegalArgumentException if there is a column of either name already
     */
    public Dataset<Row> detect(Dataset<Row> images, String column) {
        for (String name : images.columns()) {
            if (name.equalsIgnoreCase("objects") || name.equalsIgnoreCase("error")) {
                throw new IllegalArgumentException("there is a column '" + name + "' already: use detect(Column)");
            }
        }
        return images.withColumn(RESULT, detect(images.col(column)))
                .select("*", RESULT + ".*")
                .drop(RESULT);
    }

    /** Returns a struct of {@code objects} and {@code error} for each row of a binary column. */
    public Column detect(Column imageBytes) {
        UDF1<byte[], Row> answer = this::answer;
        // Spark may repeat a deterministic function for each use of its result.
        return functions.udf(answer, Rows.RESULT).asNondeterministic().apply(imageBytes);
    }

    private Row answer(byte @Nullable [] bytes) throws Exception {
        Recognizer loaded = model.value().recognizer();
        Recognizer recognizer = backend == null ? loaded : loaded.withBackend(backend);
        Query options = query.call();
        // A query that suits no row should fail the job.
        recognizer.detectMethod(options);
        if (bytes == null) {
            return Rows.error("the image is null");
        }
        try {
            return Rows.of(recognizer.detect(Images.read(bytes), options));
        } catch (IOException | IllegalArgumentException e) {
            return Rows.error(String.valueOf(e.getMessage()));
        }
    }
}
