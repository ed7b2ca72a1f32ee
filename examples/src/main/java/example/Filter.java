package example;

import dev.fovea.filter.Field;
import dev.fovea.filter.FilterBank;
import dev.fovea.image.Plane;
import dev.fovea.io.Images;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Computes two derivatives at three scales in one call. Arguments: IMAGE. */
public final class Filter {
    public static void main(String[] args) throws IOException {
        FilterBank bank = FilterBank.of(List.of(Field.DX, Field.DY), 2, 4, 8);
        List<Plane> responses = bank.apply(Images.read(Path.of(args[0])));
        for (int i = 0; i < responses.size(); i++) {
            Plane plane = responses.get(i);
            System.out.println(bank.fields().get(i) + ": " + plane.get(plane.width() / 2, plane.height() / 2));
        }
    }
}
