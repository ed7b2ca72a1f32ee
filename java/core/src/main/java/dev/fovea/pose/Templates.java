package dev.fovea.pose;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Some views of an object at one rotation, as the coarse search sees them: each a fixed number of coded squares. */
final class Templates {
    /** As many as can agree fully without overflowing a byte. */
    static final int TERMS = 255 / Codebook.FULL;

    /** For each term of each template: the square's column and row from the anchor, in blocks, and its code. */
    final int[] terms;

    /** The furthest that a square lies from the anchor along either axis, in blocks. */
    final int reach;

    private record Square(int column, int row, int code, float worth, int order) {}

    Templates(List<FeatureMap> views, int block, double rotation, Codebook codebook) {
        terms = new int[views.size() * TERMS * 3];
        int furthest = 0;
        for (int view = 0; view < views.size(); view++) {
            List<Square> squares = squares(views.get(view), block, rotation, codebook);
            for (int i = 0; i < TERMS && !squares.isEmpty(); i++) {
                Square square = squares.get(i % squares.size());
                int at = (view * TERMS + i) * 3;
                terms[at] = square.column;
                terms[at + 1] = square.row;
                terms[at + 2] = square.code;
                furthest = Math.max(furthest, Math.max(Math.abs(square.column), Math.abs(square.row)));
            }
        }
        reach = furthest;
    }

    int size() {
        return terms.length / (3 * TERMS);
    }

    /** Returns the squares that lie on the object, the best first. */
    private static List<Square> squares(FeatureMap view, int block, double rotation, Codebook codebook) {
        float cos = (float) Math.cos(Math.toRadians(rotation));
        float sin = (float) Math.sin(Math.toRadians(rotation));
        int reach = (int) (Math.hypot(view.width, view.height) / 2 / block);
        List<Square> squares = new ArrayList<>();
        float[] blocks = new float[8];
        for (int row = -reach; row <= reach; row++) {
            for (int column = -reach; column <= reach; column++) {
                int x = view.width / 2 + Math.round(block * (cos * column - sin * row));
                int y = view.height / 2 + Math.round(block * (sin * column + cos * row));
                if (view.block(x - block, y - block, block, blocks, 0)
                        && view.block(x, y - block, block, blocks, 2)
                        && view.block(x - block, y, block, blocks, 4)
                        && view.block(x, y, block, blocks, 6)) {
                    float u = (blocks[2] + blocks[6] - blocks[0] - blocks[4]) / 2;
                    float v = (blocks[4] + blocks[6] - blocks[0] - blocks[2]) / 2;
                    int point = codebook.point(
                            (blocks[0] + blocks[2] + blocks[4] + blocks[6]) / 4,
                            (blocks[1] + blocks[3] + blocks[5] + blocks[7]) / 4,
                            cos * u + sin * v,
                            cos * v - sin * u);
                    // Multiples of the golden ratio spread squares of equal worth over the object.
                    squares.add(new Square(
                            column, row, codebook.code(point), codebook.worth(u, v), squares.size() * 0x9e3779b9));
                }
            }
        }
        squares.sort(Comparator.<Square>comparingDouble(square -> -square.worth).thenComparingInt(Square::order));
        return squares;
    }
}
