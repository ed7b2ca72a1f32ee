package dev.fovea.tests.natives;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fovea.tests.Outside;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Fails when the header has changed and {@code bindings/generate} has not been run. */
class BindingsTest {
    private static final String GENERATED = "dev.fovea.natives.generated.";

    private static String header() throws IOException {
        return Files.readString(Outside.root().resolve("native/fovea.h")).replaceAll("(?s)/\\*.*?\\*/", "");
    }

    private static String javaType(String declaration) {
        return declaration.contains("*") ? "MemorySegment" : declaration.strip().split("\\s+")[0];
    }

    private static Object call(String type, String method) throws ReflectiveOperationException {
        return Class.forName(GENERATED + type).getMethod(method).invoke(null);
    }

    /** Calls java.lang.foreign by name, as this source must also compile on Java 21. */
    private static Object foreign(String type, String method, Object target) throws ReflectiveOperationException {
        return Class.forName("java.lang.foreign." + type).getMethod(method).invoke(target);
    }

    @Test
    void theTableHasTheHeadersFunctionsInOrderWithTheirSignatures() throws Exception {
        List<String> declared = Pattern.compile("(\\w+) \\(\\*(\\w+)\\)\\(([^)]*)\\)")
                .matcher(header())
                .results()
                .map(match -> match.group(2)
                        + Arrays.stream(match.group(3).split(","))
                                .map(BindingsTest::javaType)
                                .collect(Collectors.joining(",", "(", ")"))
                        + match.group(1))
                .toList();
        List<String> bound = new java.util.ArrayList<>();
        for (Object member : (List<?>) foreign("GroupLayout", "memberLayouts", call("fovea_kernels", "layout"))) {
            Object name = ((java.util.Optional<?>) foreign("MemoryLayout", "name", member)).orElseThrow();
            bound.add(name + ""
                    + foreign("FunctionDescriptor", "toMethodType", call("fovea_kernels$" + name, "descriptor")));
        }
        assertThat(bound).isNotEmpty().isEqualTo(declared);
    }

    @Test
    void theConstantsAndTheEntryPointAreTheHeaders() throws Exception {
        String[] names = header().replaceAll("(?s).*enum fovea_isa \\{(.*?)}.*", "$1")
                .strip()
                .split(",\\s*");
        for (int i = 0; i < names.length; i++) {
            assertThat(call("fovea_h", names[i])).isEqualTo(i);
        }
        assertThat(Pattern.compile("\\bfovea_\\w+\\([^)]*\\)")
                        .matcher(header())
                        .results()
                        .map(match -> match.group()))
                .containsExactly("fovea_select(int isa)");
        assertThat(Class.forName(GENERATED + "fovea_h")
                        .getMethod("fovea_select", int.class)
                        .getReturnType()
                        .getSimpleName())
                .isEqualTo("MemorySegment");
    }
}
