package dev.fovea.io;

import com.twelvemonkeys.imageio.metadata.CompoundDirectory;
import com.twelvemonkeys.imageio.metadata.Directory;
import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import com.twelvemonkeys.imageio.plugins.tiff.TIFFImageReaderSpi;
import dev.fovea.image.Image;
import java.io.EOFException;
import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;

/** Reads the first page of a TIFF, and the tags of EXIF blocks, which have the same form. */
final class Tiff {
    private static final int FLOAT_SAMPLES = 3;
    private static final int FLOAT_PREDICTOR = 3;

    private final Directory tags;

    private Tiff(Directory tags) {
        this.tags = tags;
    }

    static Tiff parse(ByteBuffer bytes) throws IOException {
        try (ImageInputStream in = new BufferStream(bytes)) {
            CompoundDirectory pages = (CompoundDirectory) new TIFFReader().read(in);
            if (pages.directoryCount() == 0) {
                throw new EOFException();
            }
            return new Tiff(pages.getDirectory(0));
        }
    }

    static Image read(ByteBuffer file) throws IOException {
        Tiff tiff = parse(file);
        tiff.checkWhole(TIFF.TAG_STRIP_OFFSETS, TIFF.TAG_STRIP_BYTE_COUNTS, file.limit());
        tiff.checkWhole(TIFF.TAG_TILE_OFFSETS, TIFF.TAG_TILE_BYTE_COUNTS, file.limit());
        // TwelveMonkeys reads far more kinds than the JDK, but clamps floats to 1.
        ImageReader reader =
                tiff.first(TIFF.TAG_SAMPLE_FORMAT) == FLOAT_SAMPLES && tiff.first(TIFF.TAG_PREDICTOR) != FLOAT_PREDICTOR
                        ? Codecs.builtInReader("tiff")
                        : new TIFFImageReaderSpi().createReaderInstance();
        return tiff.orientation().apply(Codecs.readUnconverted(reader, file));
    }

    Orientation orientation() {
        return Orientation.of(first(TIFF.TAG_ORIENTATION));
    }

    private void checkWhole(int offsetsTag, int lengthsTag, int size) throws EOFException {
        long[] offsets = numbers(offsetsTag);
        long[] lengths = numbers(lengthsTag);
        for (int i = 0; i < Math.min(offsets.length, lengths.length); i++) {
            if (offsets[i] + lengths[i] > size) {
                throw new EOFException();
            }
        }
    }

    private long first(int tag) {
        long[] values = numbers(tag);
        return values.length == 0 ? 0 : values[0];
    }

    private long[] numbers(int tag) {
        Entry entry = tags.getEntryById(tag);
        Object value = entry == null ? null : entry.getValue();
        if (value instanceof Number number) {
            return new long[] {number.longValue()};
        }
        return value != null && value.getClass().isArray()
                ? IntStream.range(0, Array.getLength(value))
                        .mapToLong(i -> Array.getLong(value, i))
                        .toArray()
                : new long[0];
    }
}
