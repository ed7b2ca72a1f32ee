package dev.fovea.cli;

import dev.fovea.Backend;
import dev.fovea.Method;
import dev.fovea.filter.Field;
import dev.fovea.image.Box;
import java.util.Arrays;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the values of options. */
final class Converters {
    private Converters() {}

    static void register(CommandLine parser) {
        parser.registerConverter(Backend.class, text -> named(Backend.values(), text));
        parser.registerConverter(Method.class, text -> named(Method.values(), text));
        parser.registerConverter(Field.class, text -> named(Field.values(), text));
        parser.registerConverter(Box.class, integers("X,Y,W,H", ",", n -> new Box(n[0], n[1], n[2], n[3])));
        parser.registerConverter(Frames.Size.class, integers("WxH", "[xX×]", n -> new Frames.Size(n[0], n[1])));
    }

    private static <E extends Enum<E>> E named(E[] choices, String text) {
        return Arrays.stream(choices)
                .filter(choice -> choice.toString().equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(
                        () -> new TypeConversionException("'" + text + "' is not one of " + Arrays.toString(choices)));
    }

    private static <T> ITypeConverter<T> integers(String form, String separator, Function<int[], T> make) {
        return text -> {
            String[] parts = text.split(separator, -1);
            if (parts.length != form.split(separator, -1).length
                    || !Arrays.stream(parts).allMatch(part -> part.strip().matches("-?\\d{1,9}"))) {
                throw new TypeConversionException("'" + text + "' is not " + form + " in whole numbers");
            }
            try {
                return make.apply(Arrays.stream(parts)
                        .map(String::strip)
                        .mapToInt(Integer::parseInt)
                        .toArray());
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException(e.getMessage());
            }
        };
    }
}
