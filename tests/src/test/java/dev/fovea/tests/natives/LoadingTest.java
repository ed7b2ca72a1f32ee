package dev.fovea.tests.natives;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fovea.Backend;
import dev.fovea.tests.Outside;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("packaged")
class LoadingTest {
    private static final String VECTOR_FLAG = "--add-modules=jdk.incubator.vector";

    private final Path core = jar("java/core", "fovea-core");
    private final Path natives = jar("bindings", "fovea-native");
    private final Path tests = Outside.root().resolve("tests/target/test-classes");

    @TempDir
    Path temporary;

    private static Path jar(String module, String name) {
        return Outside.root().resolve(module + "/target/" + name + "-" + System.getProperty("fovea.version") + ".jar");
    }

    @BeforeEach
    void needsTheKernels() {
        Outside.require(Backend.NATIVE.isAvailable(), "the C kernels: " + Backend.NATIVE.status());
    }

    private Process start(boolean withNative, String... flags) throws IOException {
        List<String> command =
                new ArrayList<>(List.of(ProcessHandle.current().info().command().orElseThrow()));
        command.add("-Djava.io.tmpdir=" + temporary);
        command.addAll(List.of(flags));
        String classPath = core + File.pathSeparator + tests + (withNative ? File.pathSeparator + natives : "");
        command.addAll(List.of("-cp", classPath, Probe.class.getName()));
        return new ProcessBuilder(command).redirectErrorStream(true).start();
    }

    private static String output(Process process) throws IOException {
        return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }

    @Test
    void severalProcessesLoadAtOnceWithNoSettingAndLeaveNoFile() throws IOException {
        for (Process process : List.of(start(true), start(true), start(true))) {
            assertThat(output(process)).contains("native gives 7");
        }
        assertThat(temporary).isEmptyDirectory();
    }

    @Test
    void everyFallbackSaysWhy() throws IOException {
        assertThat(output(start(false))).contains("scalar gives 7", "--add-modules", "fovea-native is not on");
        assertThat(output(start(false, VECTOR_FLAG, "-XX:TieredStopAtLevel=1"))).contains("scalar gives 7", "C2");
        assertThat(output(start(false, VECTOR_FLAG, "-XX:-UseFMA"))).contains("scalar gives 7", "multiply-add");
        assertThat(output(start(false, VECTOR_FLAG, "-XX:MaxVectorSize=8"))).contains("scalar gives 7", "64 bits");
        assertThat(output(start(true, VECTOR_FLAG, "-Djava.io.tmpdir=" + temporary.resolve("missing"))))
                .contains("vector gives 7", "java.io.tmpdir");
        assertThat(output(start(true, "-Dfovea.native.isa=mmx"))).contains("scalar gives 7", "not mmx");
        assertThat(output(start(true, "-Dfovea.native.isa=baseline"))).containsPattern("C for (baseline|neon)");
    }

    private static String probe(ClassLoader loader) throws ReflectiveOperationException {
        return (String) ((Supplier<?>)
                        loader.loadClass(Probe.class.getName()).getConstructor().newInstance())
                .get();
    }

    @Test
    void twoClassLoadersEachLoadTheirOwn() throws Exception {
        URL[] path = {
            core.toUri().toURL(), natives.toUri().toURL(), tests.toUri().toURL()
        };
        try (URLClassLoader first = new URLClassLoader(path, ClassLoader.getPlatformClassLoader());
                URLClassLoader second = new URLClassLoader(path, ClassLoader.getPlatformClassLoader())) {
            assertThat(List.of(probe(first), probe(second))).allMatch(line -> line.startsWith("native gives 7"));
        }
    }

    @Test
    void loadsFromAJarInsideAJar() throws Exception {
        try (FileSystem outer = FileSystems.newFileSystem(temporary.resolve("app.jar"), Map.of("create", "true"));
                FileSystem inner = FileSystems.newFileSystem(Files.copy(natives, outer.getPath("lib.jar")));
                NestedLoader loader = new NestedLoader(
                        inner, core.toUri().toURL(), tests.toUri().toURL())) {
            assertThat(probe(loader)).startsWith("native gives 7");
        }
    }

    /** Like the loaders of executable jars, it gives the inner jar's entries only as streams. */
    private static final class NestedLoader extends URLClassLoader {
        private final FileSystem inner;

        NestedLoader(FileSystem inner, URL... others) {
            super(others, ClassLoader.getPlatformClassLoader());
            this.inner = inner;
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            try {
                byte[] code = Files.readAllBytes(inner.getPath(name.replace('.', '/') + ".class"));
                return defineClass(name, code, 0, code.length);
            } catch (IOException notNested) {
                return super.findClass(name);
            }
        }

        @Override
        public URL findResource(String name) {
            try {
                return Files.exists(inner.getPath(name)) ? URL.of(URI.create("nested:/" + name), new Entries()) : null;
            } catch (IOException e) {
                throw new AssertionError(e);
            }
        }

        @Override
        public Enumeration<URL> findResources(String name) {
            URL url = findResource(name);
            return Collections.enumeration(url == null ? List.of() : List.of(url));
        }

        private final class Entries extends java.net.URLStreamHandler {
            @Override
            protected java.net.URLConnection openConnection(URL entry) {
                return new java.net.URLConnection(entry) {
                    @Override
                    public void connect() {}

                    @Override
                    public java.io.InputStream getInputStream() throws IOException {
                        return Files.newInputStream(inner.getPath(entry.getPath()));
                    }
                };
            }
        }
    }
}
