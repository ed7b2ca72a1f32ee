package dev.fovea.store;

import java.io.IOException;

/** Writes the body of a model. Each array and string carries its own length. */
public interface ModelOutput {
    void writeInt(int value) throws IOException;

    void writeDouble(double value) throws IOException;

    void writeString(String value) throws IOException;

    void writeBytes(byte[] values) throws IOException;

    void writeShorts(short[] values) throws IOException;

    void writeInts(int[] values) throws IOException;

    void writeLongs(long[] values) throws IOException;

    void writeFloats(float[] values) throws IOException;
}
