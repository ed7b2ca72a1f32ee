package dev.fovea.store;

import java.nio.ByteBuffer;

/** Copies some elements between an array and a block, from the block's position on, without moving it. */
@FunctionalInterface
interface Slice {
    void copy(ByteBuffer block, int from, int count);
}
