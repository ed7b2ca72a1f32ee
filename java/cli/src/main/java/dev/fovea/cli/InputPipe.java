package dev.fovea.cli;

import java.lang.invoke.MethodHandle;
import java.lang.reflect.Array;
import java.util.Optional;

/**
 * Widens the pipe on standard input. Linux's holds a twelfth of a small frame, and waking its writer that often takes a
 * quarter of hashing's time. It goes by reflection, because Java 21 compiles no direct use of the foreign linker.
 */
final class InputPipe {
    private static final int SET_SIZE = 1031;

    /** What Linux allows without privileges. */
    private static final int BYTES = 1 << 20;

    private InputPipe() {}

    /** Does nothing on other systems, or if standard input is not a pipe. */
    static void widen() {
        if (!System.getProperty("os.name").equals("Linux")) {
            return;
        }
        try {
            fcntl().invokeWithArguments(0, SET_SIZE, BYTES);
        } catch (Throwable e) {
            // The pipe works as it is.
        }
    }

    private static MethodHandle fcntl() throws ReflectiveOperationException {
        Object linker = foreign("Linker").getMethod("nativeLinker").invoke(null);
        Object libc = foreign("Linker").getMethod("defaultLookup").invoke(linker);
        Optional<?> address = (Optional<?>)
                foreign("SymbolLookup").getMethod("find", String.class).invoke(libc, "fcntl");
        Object integer = foreign("ValueLayout").getField("JAVA_INT").get(null);
        Object arguments = arrayOf("MemoryLayout", integer, integer, integer);
        Object descriptor = foreign("FunctionDescriptor")
                .getMethod("of", foreign("MemoryLayout"), arguments.getClass())
                .invoke(null, integer, arguments);
        Object options = arrayOf(
                "Linker$Option",
                foreign("Linker$Option")
                        .getMethod("firstVariadicArg", int.class)
                        .invoke(null, 2));
        return (MethodHandle) foreign("Linker")
                .getMethod(
                        "downcallHandle", foreign("MemorySegment"), foreign("FunctionDescriptor"), options.getClass())
                .invoke(linker, address.orElseThrow(), descriptor, options);
    }

    private static Object arrayOf(String type, Object... elements) throws ClassNotFoundException {
        Object array = Array.newInstance(foreign(type), elements.length);
        System.arraycopy(elements, 0, array, 0, elements.length);
        return array;
    }

    private static Class<?> foreign(String name) throws ClassNotFoundException {
        return Class.forName("java.lang.foreign." + name);
    }
}
