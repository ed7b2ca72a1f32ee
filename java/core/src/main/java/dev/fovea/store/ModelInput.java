package dev.fovea.store;

import java.io.IOException;

/**
 * Reads what {@link ModelOutput} wrote. Every length is checked against the bytes that are left before anything is
 * allocated, and floating-point values must be finite. Readers check every index and size that they will rely on.
 */
public interface ModelInput {
    /** Reads a number that must lie from {@code min} to {@code max}, inclusive. */
    int readInt(int min, int max) throws IOException;

    double readDouble() throws IOException;

    String readString() throws IOException;

    byte[] readBytes() throws IOException;

    short[] readShorts() throws IOException;

    int[] readInts() throws IOException;

    long[] readLongs() throws IOException;

    float[] readFloats() throws IOException;

    /** Reports the model as damaged, naming {@code what} is wrong, unless a condition holds. */
    void require(boolean condition, String what) throws IOException;
}
