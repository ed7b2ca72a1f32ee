package dev.fovea.detect;

import static dev.fovea.kernel.DetectKernels.DIMENSIONS;

import java.util.Arrays;
import java.util.List;

/** A growing list of oriented places in a picture, in its pixels, each with a descriptor. */
final class Keypoints {
    private float[] frames = new float[4 * 64];
    private byte[] descriptors = new byte[DIMENSIONS * 64];
    private int size;

    static Keypoints joined(List<Keypoints> parts) {
        Keypoints all = new Keypoints();
        all.reserve(parts.stream().mapToInt(Keypoints::size).sum());
        for (Keypoints part : parts) {
            System.arraycopy(part.frames, 0, all.frames, 4 * all.size, 4 * part.size);
            System.arraycopy(part.descriptors, 0, all.descriptors, DIMENSIONS * all.size, DIMENSIONS * part.size);
            all.size += part.size;
        }
        return all;
    }

    private void reserve(int count) {
        if (4 * count > frames.length) {
            frames = Arrays.copyOf(frames, 4 * count);
            descriptors = Arrays.copyOf(descriptors, DIMENSIONS * count);
        }
    }

    /** Adds a place. Its axis points along its orientation, and is as long as a pixel of its level. */
    void add(float x, float y, float axisX, float axisY) {
        if (4 * size == frames.length) {
            reserve(2 * size);
        }
        frames[4 * size] = x;
        frames[4 * size + 1] = y;
        frames[4 * size + 2] = axisX;
        frames[4 * size++ + 3] = axisY;
    }

    int size() {
        return size;
    }

    float x(int i) {
        return frames[4 * i];
    }

    float y(int i) {
        return frames[4 * i + 1];
    }

    float axisX(int i) {
        return frames[4 * i + 2];
    }

    float axisY(int i) {
        return frames[4 * i + 3];
    }

    byte[] descriptors() {
        return descriptors;
    }
}
